inkling_test(session SOURCES session_test.cpp LIBRARIES inkling_app_testing)
