#include "resources/programs.h"

namespace inkling::resources {

// CMakeLists.txt makes one of these from each file.
std::string_view program_product();
std::string_view program_chain();
std::string_view program_attention();
std::string_view program_addresses();
std::string_view program_large();
std::string_view program_exercise_1();
std::string_view program_exercise_2();
std::string_view program_exercise_3();
std::string_view program_exercise_4();
std::string_view program_exercise_5();

std::vector<std::string_view> programs() {
  return {program_product(),    program_chain(),      program_attention(),  program_addresses(),
          program_large(),      program_exercise_1(), program_exercise_2(), program_exercise_3(),
          program_exercise_4(), program_exercise_5()};
}

std::string_view title_of(std::string_view program) { return program.substr(2, program.find('\n') - 2); }

}  // namespace inkling::resources
