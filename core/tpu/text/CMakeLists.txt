# The .tpu text form of programs, and the files that a run is saved as.
inkling_library(tpu_text
  assembly.cpp declaration.cpp disassembler.cpp dry_run.cpp named_matrix.cpp operand.cpp scanner.cpp statement.cpp
  trace_files.cpp)
target_link_libraries(inkling_tpu_text PUBLIC inkling_tpu PRIVATE inkling_csv)
