inkling_library(tpu
  assembler.cpp device.cpp image.cpp isa.cpp memory_files.cpp recording.cpp self_test.cpp sieve.cpp
  simulator.cpp tables.cpp trace.cpp
  machine/machine.cpp machine/host_port.cpp machine/sequencer.cpp
  machine/matrix_unit.cpp machine/systolic_array.cpp machine/drain.cpp
  machine/vector_unit.cpp machine/vector_control.cpp machine/vector_lane.cpp machine/factor_unit.cpp)

# A fused multiply-add rounds differently, and the tables must be the same on every computer.
if(NOT MSVC)
  target_compile_options(inkling_tpu PRIVATE -ffp-contract=off)
endif()

add_subdirectory(text)
add_subdirectory(matmul)
add_subdirectory(wire)
add_subdirectory(estimate)
add_subdirectory(textbook)
