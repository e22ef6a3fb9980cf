#include "app/cli/grid_lines.h"

#include <algorithm>
#include <charconv>

#include "core/error.h"

namespace inkling::cli {
namespace {

constexpr std::size_t kMaxLineBytes = 1024;
constexpr int kEnd = std::char_traits<char>::eof();

bool ends_line(int byte) { return byte == '\n' || byte == '\r' || byte == kEnd; }
bool is_blank(int byte) { return byte == '\n' || byte == '\r' || byte == ' ' || byte == '\t'; }

/// The grid and, after blanks, two hex digits for each cell drawn.
GridLine parse(std::string_view text) {
  const auto gap = std::min(text.find_first_of(" \t"), text.size());
  GridLine line{from_hex(text.substr(0, gap)), {}};
  for (auto at = text.find_first_not_of(" \t", gap); at < text.size(); at += 2) {
    const std::string_view digits = text.substr(at, 2);
    std::uint8_t index = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), index, 16).ptr - digits.data() != 2)
      throw Error("a cell of the order is two hex digits, and '" + std::string(digits) + "' is not");
    const Cell cell = Cell::at(index);
    if (!line.ink.test(cell))
      throw Error("the order has the cell " + std::string(digits) + ", which is not inked");
    // A pen may cross its own line. The first visit counts.
    if (std::ranges::find(line.order, cell) == line.order.end()) line.order.push_back(cell);
  }
  return line;
}

}  // namespace

void GridLines::skip_blank() {
  const int byte = input_.sbumpc();
  if (byte == '\r' || (byte == '\n' && !after_return_)) ++line_;
  after_return_ = byte == '\r';
}

bool GridLines::ready() {
  while (input_.in_avail() > 0 && is_blank(input_.sgetc())) skip_blank();
  return input_.in_avail() > 0;
}

std::optional<GridLine> GridLines::next() {
  std::string text;
  try {
    while (text.empty()) {
      while (is_blank(input_.sgetc())) skip_blank();
      if (input_.sgetc() == kEnd) return std::nullopt;
      after_return_ = false;
      while (!ends_line(input_.sgetc())) {
        if (text.size() == kMaxLineBytes)
          throw Error("a grid is 64 hex digits and its order at most 512, and this is far longer");
        text += static_cast<char>(input_.sbumpc());
      }
      if (text.starts_with("\xef\xbb\xbf")) text.erase(0, 3);
      text.erase(text.find_last_not_of(" \t") + 1);
    }
    if (text.find('\0') != std::string::npos) throw Error("the input is UTF-16 or binary; save it as UTF-8");
    return parse(text);
  } catch (const Error& error) {
    throw Error("line " + std::to_string(line_) + ": " + error.what());
  }
}

}  // namespace inkling::cli
