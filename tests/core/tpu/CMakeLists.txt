inkling_library(tpu_cases cases.cpp)
target_link_libraries(inkling_tpu_cases PUBLIC inkling_systolic inkling_reference PRIVATE inkling_shapes)

inkling_test(tpu SOURCES machine_test.cpp number_test.cpp LIBRARIES inkling_tpu_cases)
inkling_benchmark(simulator SOURCES simulator_bench.cpp LIBRARIES inkling_systolic)
