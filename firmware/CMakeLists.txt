# The machine's sources, packages first.
set(rtl
    isa_pkg tables_pkg tpu_pkg delay rescaler program_memory weight_memory activation_memory host_port
    sequencer mac_cell systolic_array feeder drain matrix_unit factor_unit vector_lane vector_control vector_unit tpu)
list(TRANSFORM rtl REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/rtl/tpu/\\0.sv")
set(INKLING_TPU_RTL "${rtl}" CACHE INTERNAL "")

add_executable(write_firmware tools/write_firmware.cpp)
target_link_libraries(write_firmware PRIVATE inkling_compiler)
set_target_properties(write_firmware PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

# What the chip's memories hold at power-up: the shipped model.
set(image weights program)
list(TRANSFORM image REPLACE ".+" "${CMAKE_CURRENT_BINARY_DIR}/image/\\0.hex")
add_custom_command(OUTPUT ${image} COMMAND write_firmware image "${CMAKE_CURRENT_BINARY_DIR}/image"
                   DEPENDS write_firmware VERBATIM)
add_custom_target(inkling_image ALL DEPENDS ${image})

# The two generated packages are committed, so that the RTL can be read and built alone. A test checks them.
add_custom_target(inkling_packages COMMAND write_firmware packages "${CMAKE_CURRENT_SOURCE_DIR}/rtl/tpu" VERBATIM)
