inkling_test(estimate SOURCES estimate_test.cpp known_figures_test.cpp precision_test.cpp
             LIBRARIES inkling_estimate inkling_systolic)
