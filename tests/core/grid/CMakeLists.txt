inkling_test(grid SOURCES grid_test.cpp paint_test.cpp region_test.cpp LIBRARIES inkling_grid)
