inkling_test(files SOURCES code_test.cpp export_test.cpp import_test.cpp ink_test.cpp text_grid_test.cpp
             LIBRARIES inkling_files)

inkling_test(convert SOURCES convert_test.cpp targets_test.cpp LIBRARIES inkling_files inkling_run_cli)
target_compile_definitions(convert_test PRIVATE SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples/"
                                                STAND_INS="${CMAKE_CURRENT_SOURCE_DIR}/stand_ins")
