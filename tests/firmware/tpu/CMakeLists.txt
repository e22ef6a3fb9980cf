find_package(verilator REQUIRED)

add_library(inkling_verilated_tpu STATIC)
verilate(inkling_verilated_tpu SOURCES watched.vlt ${INKLING_TPU_RTL} TOP_MODULE tpu PREFIX Vtpu OPT_FAST -O1 OPT_SLOW -O0
         VERILATOR_ARGS -O3 --x-initial unique --assert -DASSERTIONS)
inkling_verilated(inkling_verilated_tpu)

inkling_test(lockstep SOURCES lockstep_test.cpp rtl_machine.cpp source_lockstep_test.cpp
             LIBRARIES inkling_matmul inkling_programs inkling_random_source inkling_tpu_cases inkling_verilated_tpu)

foreach(package isa_pkg tables_pkg)
  add_test(NAME GeneratedPackage.${package}
           COMMAND sh -c "\"$0\" packages \"$1\" && diff -u \"$2/$1.sv\" \"$1/$1.sv\"" $<TARGET_FILE:write_firmware>
                   ${package} "${PROJECT_SOURCE_DIR}/firmware/rtl/tpu")
endforeach()

add_test(NAME Lint.FindsSignedCasts
         COMMAND Python3::Interpreter -B "${PROJECT_SOURCE_DIR}/firmware/scripts/signed_casts.py" signed_casts.sv
         WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(Lint.FindsSignedCasts PROPERTIES PASS_REGULAR_EXPRESSION
                     "^signed_casts.sv:9:[^\n]*\nsigned_casts.sv:10:[^\n]*\nsigned_casts.sv:11:[^\n]*\n$")
