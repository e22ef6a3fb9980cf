inkling_library(files
  decode.cpp disk.cpp export.cpp import.cpp text_grid.cpp text_labels.cpp
  code/arrays.cpp code/bitmaps.cpp code/hints.cpp code/number_lists.cpp code/targets.cpp code/wiring.cpp code/wled.cpp
  picture/background.cpp picture/fitting.cpp picture/ink_mask.cpp picture/native.cpp picture/pixel_art.cpp
  picture/plane.cpp picture/sheet.cpp)
target_link_libraries(inkling_files PUBLIC inkling_grid Qt6::Gui)
