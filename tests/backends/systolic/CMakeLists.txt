inkling_test(systolic SOURCES driver_test.cpp LIBRARIES inkling_backends inkling_tpu_cases)
target_compile_definitions(
  systolic_test PRIVATE INKLING_OLD_WEIGHTS="${PROJECT_SOURCE_DIR}/tests/core/model/samples/version-1.safetensors")

add_executable(agreement agreement.cpp)
target_link_libraries(agreement PRIVATE inkling_backends inkling_completer)
set_target_properties(agreement PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
