inkling_library(workbench
  array_layout.cpp array_view.cpp attention_page.cpp attention_views.cpp listing_view.cpp machine_page.cpp
  matrix_view.cpp memory_view.cpp number_painter.cpp product_page.cpp program_page.cpp row_marks.cpp save_menu.cpp
  source_editor.cpp sum_view.cpp timeline.cpp transport.cpp vector_view.cpp workbench.cpp)
set_target_properties(inkling_workbench PROPERTIES AUTOMOC ON)
target_link_libraries(inkling_workbench PUBLIC inkling_inspection inkling_widgets
                      PRIVATE inkling_files inkling_programs inkling_what_if_page)
