// The targets for .tpu programs and for matrices in CSV.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace inkling {

void feed_program(std::string_view input);
std::vector<std::string> program_seeds();

void feed_matrix(std::string_view input);
std::vector<std::string> matrix_seeds();

}  // namespace inkling
