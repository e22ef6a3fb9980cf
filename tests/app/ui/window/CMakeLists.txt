inkling_test(window
  SOURCES completion_test.cpp drawing_test.cpp files_test.cpp random_user_test.cpp
          restart_test.cpp shapes_test.cpp window_fixture.cpp
  LIBRARIES inkling_app_testing inkling_window)
target_compile_definitions(window_test PRIVATE SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")

inkling_test(layout SOURCES layout_test.cpp window_fixture.cpp LIBRARIES inkling_app_testing inkling_window)
target_compile_definitions(layout_test PRIVATE WIDE_SCREEN="${CMAKE_CURRENT_SOURCE_DIR}/wide_screen.json")

foreach(scale 1.25 1.5 2)
  add_test(NAME Pointer.AtScale${scale} COMMAND window_test --gtest_filter=Pointer.*)
  set_tests_properties(Pointer.AtScale${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale})
endforeach()

find_package(Qt6 REQUIRED COMPONENTS Test)
inkling_benchmark(window SOURCES window_bench.cpp LIBRARIES inkling_window Qt6::Test)
target_compile_definitions(window_bench PRIVATE INKLING_PROGRAM="$<TARGET_FILE:inkling>")
add_dependencies(window_bench inkling)
