inkling_library(widgets
  canvas.cpp canvas_paint.cpp controls.cpp decades.cpp difference_map.cpp icons.cpp lazy_dock.cpp
  led_matrix.cpp notice_bar.cpp paint.cpp style.cpp theme.cpp thumbnail.cpp tool_bar.cpp tools_menu.cpp)
set_target_properties(inkling_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(inkling_widgets PUBLIC inkling_comparison inkling_editor Qt6::Widgets
                      PRIVATE inkling_resources inkling_wire)
