inkling_test(lessons SOURCES cli_test.cpp lesson_store_test.cpp
             LIBRARIES inkling_lessons inkling_novelties inkling_run_cli)
target_compile_definitions(lessons_test PRIVATE INKLING_VERSION_1="${CMAKE_CURRENT_SOURCE_DIR}/version-1")
