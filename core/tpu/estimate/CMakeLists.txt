inkling_library(estimate design.cpp estimate.cpp product.cpp roofline.cpp)
target_link_libraries(inkling_estimate PUBLIC inkling_compiler PRIVATE inkling_wire)
