inkling_test(worker SOURCES worker_test.cpp LIBRARIES inkling_app_testing)
