# inkling_protocol_constants(PACKAGE HEADER): writes the constants and enums of the SystemVerilog package as C++.
function(inkling_protocol_constants package header)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${package}")
  file(READ "${package}" source)
  set(text "// Generated from protocol_pkg.sv.\n#pragma once\n\n#include <cstdint>\n\nnamespace inkling::serial {\n\n")

  string(REGEX MATCHALL "localparam int [A-Za-z]+ = [0-9]+" constants "${source}")
  foreach(constant IN LISTS constants)
    string(REPLACE "localparam int " "inline constexpr int k" constant "${constant}")
    string(APPEND text "${constant};\n")
  endforeach()

  foreach(enum Command Status)
    string(REGEX MATCHALL "${enum}[A-Za-z0-9]+ = 8'd[0-9]+" values "${source}")
    list(TRANSFORM values REPLACE "${enum}(.+)8'd(.+)" "k\\1\\2")
    list(JOIN values ", " values)
    string(APPEND text "enum class ${enum} : std::uint8_t { ${values} };\n")
  endforeach()

  file(CONFIGURE OUTPUT "${header}" CONTENT "${text}\n}  // namespace inkling::serial\n")
endfunction()
