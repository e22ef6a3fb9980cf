#pragma once

#include <string>
#include <vector>

namespace inkling {

/// Lines of cells, in UTF-8. No line is longer than the first.
using TextTable = std::vector<std::vector<std::string>>;

/// For a terminal. The first `words` columns are flush left, and the rest flush right.
std::string aligned(const TextTable& lines, std::size_t words);

}  // namespace inkling
