# The interface and the registry; each backend has a folder.
add_subdirectory(serial)
add_subdirectory(cpu)
add_subdirectory(systolic)

inkling_library(backends registry.cpp)
target_link_libraries(inkling_backends PUBLIC inkling_model PRIVATE inkling_cpu inkling_serial inkling_systolic)
