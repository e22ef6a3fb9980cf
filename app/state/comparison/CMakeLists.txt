inkling_library(comparison
  agreement.cpp bars.cpp comparison.cpp cross_check.cpp histogram.cpp record.cpp report.cpp text_table.cpp trial.cpp
  verdict.cpp)
set_target_properties(inkling_comparison PROPERTIES AUTOMOC ON)
target_link_libraries(inkling_comparison PUBLIC inkling_session PRIVATE inkling_csv)
