inkling_library(editor editor.cpp gesture.cpp selection.cpp)
set_target_properties(inkling_editor PROPERTIES AUTOMOC ON)
target_link_libraries(inkling_editor PUBLIC inkling_files)
