inkling_library(worker worker.cpp)
target_link_libraries(inkling_worker PUBLIC Qt6::Core)
