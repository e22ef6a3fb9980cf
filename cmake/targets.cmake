# What every target of ours shares: includes spelled from the project's root, and the warnings.
add_library(inkling_options INTERFACE)
target_include_directories(inkling_options INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(inkling_options INTERFACE INKLING_VERSION="${PROJECT_VERSION}")
if(NOT MSVC)
  target_compile_options(inkling_options INTERFACE -Wall -Wextra -Wshadow $<$<BOOL:${INKLING_WERROR}>:-Werror>)
endif()

# Every target waits for the check that no folder includes what is above its level.
add_custom_target(inkling_levels VERBATIM
                  COMMAND Python3::Interpreter -B "${PROJECT_SOURCE_DIR}/cmake/check_levels.py" "${PROJECT_SOURCE_DIR}")
add_dependencies(inkling_options inkling_levels)

if(INKLING_SANITIZE)
  add_compile_options(-fsanitize=${INKLING_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
  add_compile_definitions(INKLING_SANITIZED _GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${INKLING_SANITIZE})
endif()

# inkling_verilated(TARGET): for a library of Verilator's code, which is spared our warnings and sanitizers.
function(inkling_verilated target)
  set_target_properties(${target} PROPERTIES SYSTEM ON)
  if(INKLING_SANITIZE)
    target_compile_options(${target} PRIVATE -fno-sanitize=address,undefined,thread -g0)
  endif()
endfunction()

# inkling_library(NAME SOURCE...): the static library inkling_NAME.
function(inkling_library name)
  add_library(inkling_${name} STATIC ${ARGN})
  target_link_libraries(inkling_${name} PUBLIC inkling_options)
endfunction()

# inkling_embed(TARGET FUNCTION FILE...): defines `std::string_view inkling::resources::FUNCTION()`,
# which returns the bytes of the files, one after another.
function(inkling_embed target function)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  set(script "${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
  add_custom_command(
    OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${function}" "-DFILES=${ARGN}" "-DOUTPUT=${source}" -P "${script}"
    DEPENDS ${ARGN} "${script}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    VERBATIM)
  target_sources(${target} PRIVATE "${source}")
endfunction()
