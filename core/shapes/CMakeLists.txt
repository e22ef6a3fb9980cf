inkling_library(shapes clean.cpp figures.cpp hand.cpp icons.cpp library.cpp library_parser.cpp neat.cpp notation.cpp
                order.cpp path.cpp sampler.cpp tracing.cpp)
target_link_libraries(inkling_shapes PUBLIC inkling_grid PRIVATE inkling_resources)
