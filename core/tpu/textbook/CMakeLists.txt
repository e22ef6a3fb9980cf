inkling_library(textbook textbook_array.cpp)
