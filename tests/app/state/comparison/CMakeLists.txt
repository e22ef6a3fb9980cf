inkling_test(comparison SOURCES agreement_test.cpp record_test.cpp report_test.cpp LIBRARIES inkling_comparison)
