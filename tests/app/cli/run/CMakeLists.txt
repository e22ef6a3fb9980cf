inkling_test(run SOURCES run_test.cpp LIBRARIES inkling_run_cli)
