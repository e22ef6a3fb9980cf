inkling_library(completer
  candidates.cpp catalogue.cpp choice.cpp closing.cpp completer.cpp evidence.cpp features.cpp fit.cpp ghost.cpp
  guesses.cpp matching.cpp mirror.cpp naming.cpp pattern.cpp ruler.cpp scorer.cpp scorer_fit.cpp starts.cpp stencil.cpp tidy.cpp
  worth.cpp)
target_link_libraries(inkling_completer PUBLIC inkling_shapes PRIVATE inkling_model inkling_resources Eigen3::Eigen)
if(NOT MSVC)
  target_compile_options(inkling_completer PRIVATE -fno-math-errno) # Lets square roots be inlined.
endif()
