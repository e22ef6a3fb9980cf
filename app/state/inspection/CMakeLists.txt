# All that the workbench knows, with no widget.
inkling_library(inspection
  board_check.cpp cell_sum.cpp chip_array.cpp chip_memory.cpp chip_replay.cpp draft.cpp inspector.cpp narration.cpp
  playback.cpp scene.cpp small_product.cpp textbook_replay.cpp)
set_target_properties(inkling_inspection PROPERTIES AUTOMOC ON)
target_link_libraries(inkling_inspection PUBLIC inkling_session inkling_storage inkling_textbook inkling_tpu_text
                      PRIVATE inkling_files inkling_programs inkling_systolic)
