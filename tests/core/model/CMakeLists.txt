inkling_library(reference reference.cpp)
target_link_libraries(inkling_reference PUBLIC inkling_model)

inkling_test(model SOURCES model_file_test.cpp pass_test.cpp rounding_test.cpp LIBRARIES inkling_reference)
target_compile_definitions(model_test PRIVATE INKLING_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
inkling_benchmark(pass SOURCES pass_bench.cpp LIBRARIES inkling_reference)

if(TARGET inkling_model_avx2)
  set(check "${CMAKE_CURRENT_SOURCE_DIR}/share_no_symbols" "${CMAKE_NM}")
  add_test(NAME Kernels.ShareNoSymbols.Avx2 COMMAND_EXPAND_LISTS
           COMMAND ${check} 1 $<TARGET_OBJECTS:inkling_model_avx2> $<TARGET_OBJECTS:inkling_training_avx2>)
  add_test(NAME Kernels.ShareNoSymbols.Avx512 COMMAND_EXPAND_LISTS
           COMMAND ${check} 2 $<TARGET_OBJECTS:inkling_model_avx512> $<TARGET_OBJECTS:inkling_training_avx512>)
endif()
