add_library(inkling_completer_cases STATIC cases.cpp)
target_link_libraries(inkling_completer_cases PUBLIC inkling_backends inkling_completer)

inkling_test(completer SOURCES completer_test.cpp fit_test.cpp scorer_test.cpp tidy_test.cpp wishes_test.cpp
             LIBRARIES inkling_completer_cases)
target_compile_definitions(completer_test PRIVATE WISHES="${CMAKE_CURRENT_SOURCE_DIR}/wishes.txt")
inkling_benchmark(completer SOURCES completer_bench.cpp LIBRARIES inkling_completer_cases)

add_executable(completer_study study.cpp)
target_link_libraries(completer_study PRIVATE inkling_completer_cases Qt6::Gui)
set_target_properties(completer_study PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")
