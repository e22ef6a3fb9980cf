inkling_test(shapes SOURCES clean_test.cpp library_test.cpp sampler_test.cpp LIBRARIES inkling_shapes)
