inkling_library(window
  arrange_items.cpp backend_menu.cpp completion_menu.cpp docks.cpp edit_menu.cpp file_menu.cpp gallery.cpp
  ink_colour.cpp main_window.cpp name_bars.cpp preview.cpp shortcut_sheet.cpp side_panel.cpp status_bar.cpp
  suggestion_card.cpp tips.cpp workspace.cpp)
set_target_properties(inkling_window PROPERTIES AUTOMOC ON)
target_link_libraries(inkling_window PUBLIC inkling_assistant inkling_storage inkling_teach inkling_widgets
                      PRIVATE inkling_file_dialogs inkling_workbench inkling_latency inkling_wire)

add_executable(inkling main.cpp)
target_link_libraries(inkling PRIVATE inkling_window)
