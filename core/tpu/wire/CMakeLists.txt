include(constants.cmake)
set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated")
inkling_protocol_constants("${PROJECT_SOURCE_DIR}/firmware/rtl/link/protocol_pkg.sv"
                           "${generated}/core/tpu/wire/protocol_constants.h")

inkling_library(wire wire.cpp)
target_include_directories(inkling_wire SYSTEM PUBLIC "${generated}")
