// The example programs, which are built into the window.
#pragma once

#include <string_view>
#include <vector>

namespace inkling::resources {

/// The texts of programs/*.tpu, the simplest first and the exercises last.
std::vector<std::string_view> programs();

/// The comment that such a text starts with.
std::string_view title_of(std::string_view program);

}  // namespace inkling::resources
