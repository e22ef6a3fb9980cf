inkling_test(matmul SOURCES matmul_test.cpp matrix_csv_test.cpp LIBRARIES inkling_matmul)
