inkling_library(what_if figures.cpp gemm_file.cpp outcome.cpp scenario.cpp subject.cpp what_if.cpp wire.cpp)
set_target_properties(inkling_what_if PROPERTIES AUTOMOC ON)
target_link_libraries(inkling_what_if PUBLIC inkling_comparison inkling_estimate inkling_wire
                      PRIVATE inkling_compiler inkling_csv inkling_files)
