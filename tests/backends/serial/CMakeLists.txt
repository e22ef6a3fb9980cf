inkling_test(link SOURCES discovery_test.cpp frame_test.cpp packing_test.cpp rate_control_test.cpp LIBRARIES inkling_serial)

inkling_library(bench_board bench_board.cpp)
target_link_libraries(inkling_bench_board PUBLIC inkling_virtual_board)

inkling_test(
  board
  SOURCES agreement_test.cpp chip_test.cpp connection_test.cpp fpga_backend_test.cpp pins_test.cpp soak_test.cpp
  LIBRARIES inkling_bench_board inkling_completer inkling_reference inkling_serial)

inkling_benchmark(board SOURCES board_bench.cpp LIBRARIES inkling_serial)

inkling_test(board_commands SOURCES commands_test.cpp kit_test.cpp LIBRARIES inkling_run_cli inkling_systolic)
target_compile_definitions(board_commands_test PRIVATE INKLING_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
