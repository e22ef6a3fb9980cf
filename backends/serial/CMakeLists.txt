# The protocol, over any Port. No Qt.
find_package(ZLIB REQUIRED)
inkling_library(link connection.cpp frame.cpp link.cpp packing.cpp remote_tpu.cpp verify.cpp)
target_link_libraries(inkling_link PUBLIC inkling_systolic inkling_wire PRIVATE inkling_shapes ZLIB::ZLIB)

add_subdirectory(virtual)

inkling_library(serial discovery.cpp fpga_backend.cpp latency_timer.cpp serial_port.cpp system_ports.cpp)
target_link_libraries(inkling_serial PUBLIC inkling_link inkling_virtual_board Qt6::SerialPort)
