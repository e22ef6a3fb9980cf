inkling_library(model instruction_set.cpp model.cpp model_file.cpp network.cpp pass.cpp rounding.cpp safetensors.cpp)
target_link_libraries(inkling_model PUBLIC inkling_grid PRIVATE inkling_resources nlohmann_json::nlohmann_json)

include(kernels/kernels.cmake)
inkling_kernels(model kernels/forward.cpp)
