inkling_library(storage document.cpp recovery.cpp settings.cpp)
set_target_properties(inkling_storage PROPERTIES AUTOMOC ON)
target_link_libraries(inkling_storage PUBLIC inkling_editor inkling_worker)
