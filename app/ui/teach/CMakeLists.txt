inkling_library(teach example_pad.cpp example_strip.cpp learning_bar.cpp lesson_list.cpp teach_dialog.cpp
                teach_menu.cpp)
set_target_properties(inkling_teach PROPERTIES AUTOMOC ON)
target_link_libraries(inkling_teach PUBLIC inkling_lessons inkling_storage inkling_widgets)
