inkling_library(files disk.cpp export.cpp import.cpp ink_mask.cpp sampling.cpp text_grid.cpp)
target_link_libraries(inkling_files PUBLIC inkling_grid Qt6::Gui)
