inkling_library(grid grid.cpp paint.cpp raster.cpp region.cpp symmetry.cpp)
