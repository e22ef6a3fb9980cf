inkling_library(fuzz_targets targets.cpp)
target_link_libraries(inkling_fuzz_targets PRIVATE inkling_backends inkling_bench_board inkling_completer inkling_files
                                                   inkling_reference inkling_teaching inkling_what_if)

inkling_test(fuzz SOURCES targets_test.cpp LIBRARIES inkling_fuzz_targets)

# Every build compiles the hooks, but only that of ./run fuzz has libFuzzer to link them with.
add_library(inkling_fuzz_hooks OBJECT fuzzer.cpp)
target_link_libraries(inkling_fuzz_hooks PUBLIC inkling_fuzz_targets)
if(INKLING_SANITIZE MATCHES "fuzzer")
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE inkling_fuzz_hooks)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
