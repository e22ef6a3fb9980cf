inkling_library(estimate design.cpp estimate.cpp fit.cpp product.cpp roofline.cpp)
