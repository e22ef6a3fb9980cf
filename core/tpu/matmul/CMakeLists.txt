# Products of a user's own matrices, of any size.
inkling_library(matmul matmul.cpp matrix_csv.cpp tiling.cpp)
target_link_libraries(inkling_matmul PUBLIC inkling_tpu PRIVATE inkling_csv inkling_tpu_text)
