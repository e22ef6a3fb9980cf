inkling_library(compiler
  attention_maps.cpp bounds.cpp compiler.cpp lines.cpp programs.cpp quantiser.cpp scheduler.cpp
  precision.cpp workload.cpp)
target_link_libraries(inkling_compiler PUBLIC inkling_estimate inkling_model inkling_tpu)

# A fused multiply-add rounds differently, and a model must compile to the same image on every computer.
if(NOT MSVC)
  target_compile_options(inkling_compiler PRIVATE -ffp-contract=off)
endif()
