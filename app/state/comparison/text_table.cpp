#include "app/state/comparison/text_table.h"

#include <algorithm>

namespace inkling {
namespace {

std::size_t width_of(const std::string& utf8) {
  return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xc0) != 0x80; });
}

}  // namespace

std::string aligned(const TextTable& lines, std::size_t words) {
  std::vector<std::size_t> widths(lines.front().size());
  for (const auto& line : lines) {
    for (std::size_t n = 0; n < line.size(); ++n) widths[n] = std::max(widths[n], width_of(line[n]));
  }
  std::string result;
  for (const auto& line : lines) {
    for (std::size_t n = 0; n < line.size(); ++n) {
      const std::string padding(widths[n] - width_of(line[n]), ' ');
      result += (n > 0 ? "  " : "") + (n < words ? line[n] + padding : padding + line[n]);
    }
    result += '\n';
  }
  return result;
}

}  // namespace inkling
