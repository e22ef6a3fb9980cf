add_executable(scribbler scribbler.cpp)
target_link_libraries(scribbler PRIVATE inkling_storage)
set_target_properties(scribbler PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

inkling_test(storage SOURCES kill_test.cpp storage_test.cpp LIBRARIES inkling_app_testing inkling_storage)
target_compile_definitions(storage_test PRIVATE SCRIBBLER="$<TARGET_FILE:scribbler>")
add_dependencies(storage_test scribbler)
