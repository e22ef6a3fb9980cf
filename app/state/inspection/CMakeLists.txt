# What the inspector knows, without Qt.
inkling_library(inspection cell_sum.cpp inspection.cpp narration.cpp)
target_link_libraries(inkling_inspection PUBLIC inkling_tpu_text inkling_comparison inkling_systolic)
