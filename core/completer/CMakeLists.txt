inkling_library(completer candidates.cpp completer.cpp evidence.cpp fit.cpp ghost.cpp matching.cpp pattern.cpp
                ranking.cpp silence.cpp starts.cpp structure.cpp tidy.cpp)
target_link_libraries(inkling_completer PUBLIC inkling_shapes PRIVATE Eigen3::Eigen)
