inkling_library(window
  arrange_items.cpp backend_menu.cpp completion_menu.cpp docks.cpp edit_menu.cpp file_menu.cpp gallery.cpp
  ink_colour.cpp main_window.cpp manual.cpp name_bars.cpp preview.cpp shortcut_sheet.cpp side_panel.cpp status_bar.cpp
  suggestion_card.cpp tips.cpp workspace.cpp)
set_target_properties(inkling_window PROPERTIES AUTOMOC ON)
target_link_libraries(inkling_window PUBLIC inkling_assistant inkling_storage inkling_teach inkling_widgets
                      PRIVATE inkling_file_dialogs inkling_workbench inkling_latency inkling_wire)

add_executable(inkling main.cpp)
target_link_libraries(inkling PRIVATE inkling_window)

# Help finds the manual by its place from the program's own, so the build tree links to it from the same place.
include(GNUInstallDirs)
file(RELATIVE_PATH docs_from_bin "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DOCDIR}")
set_source_files_properties(manual.cpp PROPERTIES COMPILE_DEFINITIONS INKLING_DOCS_FROM_BIN="${docs_from_bin}")
cmake_path(SET linked_docs NORMALIZE "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${docs_from_bin}")
file(MAKE_DIRECTORY "${linked_docs}")
foreach(part README.md docs)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${part}" "${linked_docs}/${part}" SYMBOLIC COPY_ON_ERROR)
endforeach()
