# The workbench, in the real window.
inkling_test(workbench
  SOURCES drawing_page_test.cpp product_page_test.cpp program_page_test.cpp ../docks/docks_fixture.cpp
          ../window/window_fixture.cpp
  LIBRARIES inkling_app_testing inkling_workbench inkling_latency inkling_window)
