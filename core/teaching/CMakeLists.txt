inkling_library(teaching json_records.cpp lesson.cpp quick_draw.cpp model_bundle.cpp teaching.cpp)
target_link_libraries(inkling_teaching PUBLIC inkling_model inkling_shapes
                                       PRIVATE inkling_training nlohmann_json::nlohmann_json)
