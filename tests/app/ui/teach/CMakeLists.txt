inkling_test(teach SOURCES cli_test.cpp lesson_store_test.cpp window_test.cpp
             LIBRARIES inkling_app_testing inkling_novelties inkling_run_cli inkling_window)
