inkling_test(editor SOURCES editor_test.cpp selection_test.cpp LIBRARIES inkling_editor)
