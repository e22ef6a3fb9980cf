inkling_test(what_if SOURCES drawing_test.cpp gemm_file_test.cpp known_figures_test.cpp precision_test.cpp
             LIBRARIES inkling_what_if inkling_backends)
