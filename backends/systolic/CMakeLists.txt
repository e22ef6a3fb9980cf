inkling_library(systolic driver.cpp simulator.cpp)
target_link_libraries(inkling_systolic PUBLIC inkling_compiler PRIVATE inkling_wire spdlog::spdlog)
