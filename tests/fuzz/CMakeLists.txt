find_package(verilator REQUIRED)
set(rtl "${PROJECT_SOURCE_DIR}/firmware/rtl")
add_library(inkling_verilated_server STATIC)
verilate(
  inkling_verilated_server
  SOURCES "${rtl}/tpu/isa_pkg.sv" "${rtl}/link/protocol_pkg.sv" "${rtl}/link/request_server.sv"
  INCLUDE_DIRS "${rtl}/link"
  TOP_MODULE request_server
  PREFIX Vserver
  OPT_FAST -O2
  OPT_SLOW -O0
  VERILATOR_ARGS -O3 --x-assign fast --x-initial 0 --output-split 0)
inkling_verilated(inkling_verilated_server)

inkling_library(chip_frames chip_frames.cpp plain_server.cpp)
target_link_libraries(inkling_chip_frames PUBLIC inkling_link PRIVATE inkling_verilated_server)

inkling_library(fuzz_targets targets.cpp)
target_link_libraries(inkling_fuzz_targets PRIVATE inkling_backends inkling_chip_frames inkling_completer inkling_files
                                                   inkling_reference inkling_teaching inkling_what_if)

inkling_test(fuzz SOURCES targets_test.cpp LIBRARIES inkling_fuzz_targets)

target_sources(inkling_fuzz_targets PRIVATE tpu_targets.cpp)
target_link_libraries(inkling_fuzz_targets PRIVATE inkling_matmul inkling_programs inkling_tpu_text)

# Every build compiles the hooks, but only that of ./run fuzz has libFuzzer to link them with.
add_library(inkling_fuzz_hooks OBJECT fuzzer.cpp)
target_link_libraries(inkling_fuzz_hooks PUBLIC inkling_fuzz_targets)
if(INKLING_SANITIZE MATCHES "fuzzer")
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE inkling_fuzz_hooks)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
