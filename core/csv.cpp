#include "core/csv.h"

#include <algorithm>
#include <array>
#include <bitset>

#include "core/error.h"

namespace inkling {
namespace {

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
constexpr std::string_view kLineEnds = "\r\n";
/// A comma comes last, since with any of the others it may be a decimal mark.
constexpr std::string_view kSeparators = "\t;|,";

/// A spreadsheet's errors, such as #N/A and #DIV/0!, start as a comment does.
bool is_remark(std::string_view line) {
  if (!line.starts_with('#')) return line.starts_with("sep=");
  const std::size_t end = line.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 1);
  return end == 1 || end == std::string_view::npos ||
         std::string_view("/!?").find(line[end]) == std::string_view::npos;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of(kLineEnds));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with(kLineEnds) ? 2 : std::min<std::size_t>(1, text.size()));
  return line;
}

std::string trimmed(const std::string& field) {
  const std::size_t first = field.find_first_not_of(" \t");
  return first == std::string::npos ? "" : field.substr(first, field.find_last_not_of(" \t") + 1 - first);
}

/// Takes a line, and more while a quote is open. `line` counts them. It gives up past `room` fields.
std::vector<std::string> take_fields(std::string_view& text, char separator, int& line, int room) {
  const int first_line = line;
  std::vector<std::string> fields(1);
  for (bool quoted = false;; ++line) {
    const std::string_view rest = take_line(text);
    for (std::size_t at = 0; at < rest.size(); ++at) {
      if (rest[at] == '"' && quoted && rest.substr(at + 1).starts_with('"')) {
        fields.back() += rest[++at];
      } else if (rest[at] == '"' && (quoted || trimmed(fields.back()).empty())) {
        quoted = !quoted;
      } else if (rest[at] != separator || quoted) {
        fields.back() += rest[at];
      } else if (separator != ' ' || !fields.back().empty()) {
        if (std::ssize(fields) > room) return fields;
        fields.emplace_back();
      }
    }
    if (!quoted) break;
    if (text.empty()) throw Error("line " + std::to_string(first_line) + ": a quote is never closed");
    fields.back() += '\n';
  }
  for (std::string& field : fields) field = trimmed(field);
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
  return fields;
}

}  // namespace

char csv_separator(std::string_view text) {
  std::array<int, kSeparators.size()> lines_with{};
  bool last_has_one = false;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    if (is_remark(line) || line.find_first_not_of(" \t") == std::string_view::npos) continue;
    std::bitset<kSeparators.size()> seen;
    bool quoted = false;
    for (const char letter : line.substr(0, line.find_last_not_of(" \t") + 1)) {
      quoted ^= letter == '"';
      if (const std::size_t n = kSeparators.find(letter); n != std::string_view::npos && !quoted) seen.set(n);
    }
    for (std::size_t n = 0; n < seen.size(); ++n) lines_with[n] += static_cast<int>(seen[n]);
    last_has_one = seen.any();
  }
  const int most = std::ranges::max(lines_with);
  if (most <= 1 && !last_has_one) return ' ';  // A title's commas separate nothing.
  return kSeparators[std::ranges::find_if(lines_with, [&](int count) { return 2 * count > most; }) -
                     lines_with.begin()];
}

std::vector<CsvRow> split_csv(std::string_view text, int most_fields) {
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  const char separator = csv_separator(text);
  std::vector<CsvRow> rows;
  int room = most_fields;
  for (int line = 1; !text.empty(); ++line) {
    if (is_remark(text)) {
      take_line(text);
      continue;
    }
    CsvRow row{.line = line, .fields = take_fields(text, separator, line, room)};
    room -= static_cast<int>(row.fields.size());
    if (room < 0)
      throw Error("it has more than " + std::to_string(most_fields) + " cells, which is the limit");
    if (!row.fields.empty()) rows.push_back(std::move(row));
  }
  return rows;
}

std::string csv_field(std::string_view text) {
  const bool formula = text.find_first_of("=+-@") == 0;
  if (!formula && text.find_first_of(",\"\r\n") == std::string_view::npos) return std::string(text);
  std::string field = formula ? "\"'" : "\"";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return field + '"';
}

}  // namespace inkling
