inkling_library(latency
  latency_panel.cpp latency_plot.cpp latency_strip.cpp latency_table.cpp time_bars.cpp)
set_target_properties(inkling_latency PROPERTIES AUTOMOC ON)
target_link_libraries(inkling_latency PUBLIC inkling_widgets inkling_session PRIVATE inkling_files)
