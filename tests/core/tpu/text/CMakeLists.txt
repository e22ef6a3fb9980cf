inkling_library(random_source random_source.cpp)
target_link_libraries(inkling_random_source PUBLIC inkling_tpu_text)

inkling_test(assembly SOURCES assembly_test.cpp round_trip_test.cpp trace_files_test.cpp
             LIBRARIES inkling_compiler inkling_csv inkling_programs inkling_random_source inkling_tpu_cases)
inkling_benchmark(assembly SOURCES assembly_bench.cpp LIBRARIES inkling_programs inkling_tpu_text)
