# The latency dock and What If, in the real window.
inkling_test(docks
  SOURCES docks_fixture.cpp latency_test.cpp what_if_test.cpp ../window/window_fixture.cpp
  LIBRARIES inkling_app_testing inkling_workbench inkling_latency inkling_what_if_page inkling_window)

find_package(Qt6 REQUIRED COMPONENTS Test)
inkling_benchmark(docks SOURCES docks_bench.cpp LIBRARIES inkling_workbench inkling_latency inkling_window Qt6::Test)
