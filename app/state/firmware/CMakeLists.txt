inkling_library(firmware_kit kit.cpp)
target_link_libraries(inkling_firmware_kit PUBLIC inkling_tpu Qt6::Core PRIVATE inkling_files)

set(firmware "${PROJECT_SOURCE_DIR}/firmware")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${firmware}/rtl/*.sv" "${firmware}/boards/*")
qt_add_resources(inkling_firmware_kit firmware PREFIX /firmware BASE "${firmware}"
                 FILES ${sources} "${firmware}/scripts/bitstream.tcl")
