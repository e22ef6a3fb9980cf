# What the tour, the exercises and the assembler's reference claim.
inkling_test(docs SOURCES exercises_test.cpp tour_test.cpp
             LIBRARIES inkling_backends inkling_inspection inkling_matmul inkling_programs inkling_systolic inkling_what_if)
target_compile_definitions(docs_test PRIVATE INKLING_DOCS="${PROJECT_SOURCE_DIR}/docs/")
