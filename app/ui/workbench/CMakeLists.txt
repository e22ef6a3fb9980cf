inkling_library(workbench
  array_view.cpp attention_page.cpp attention_views.cpp examination.cpp inspector.cpp playback.cpp
  row_marks.cpp sum_view.cpp timeline.cpp transport.cpp)
set_target_properties(inkling_workbench PROPERTIES AUTOMOC ON)
target_link_libraries(inkling_workbench PUBLIC inkling_inspection inkling_widgets inkling_session inkling_what_if_page)
