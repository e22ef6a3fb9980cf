inkling_library(session backend_worker.cpp result.cpp session.cpp text.cpp)
set_target_properties(inkling_session PROPERTIES AUTOMOC ON)
target_link_libraries(inkling_session PUBLIC inkling_backends inkling_completer inkling_worker)
