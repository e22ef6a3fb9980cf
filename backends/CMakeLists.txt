# A backend is a folder, with a library inkling_FOLDER and an entry.cpp, and its name on the next line.
set(folders cpu systolic serial)

inkling_library(backends meter.cpp registry.cpp "${CMAKE_CURRENT_BINARY_DIR}/entries.cpp")
target_link_libraries(inkling_backends PUBLIC inkling_model)
foreach(folder IN LISTS folders)
  add_subdirectory(${folder})
  target_sources(inkling_backends PRIVATE ${folder}/entry.cpp)
  target_link_libraries(inkling_backends PRIVATE inkling_${folder})
  string(APPEND declarations "BackendEntry ${folder}_entry();\n")
  string(APPEND entries "${folder}_entry(), ")
endforeach()
configure_file(entries.cpp.in entries.cpp @ONLY)
