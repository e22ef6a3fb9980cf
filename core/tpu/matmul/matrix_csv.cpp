#include "core/tpu/matmul/matrix_csv.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <span>

#include "core/csv.h"
#include "core/error.h"
#include "core/tpu/matmul/matmul.h"

namespace inkling::tpu {
namespace {

constexpr std::string_view kMinusSign = "\u2212";
constexpr std::size_t kLongestQuotation = 30;

/// It takes a comma for a decimal mark, and "nan" for a number: the caller judges both.
std::optional<double> to_number(std::string field) {
  if (field.starts_with(kMinusSign)) field.replace(0, kMinusSign.size(), "-");
  if (field.starts_with('+')) field.erase(0, 1);
  std::ranges::replace(field, ',', '.');
  double value = 0;
  const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), value);
  return error == std::errc() && end == field.data() + field.size() ? std::optional(value) : std::nullopt;
}

bool is_number(const std::string& field) { return to_number(field).has_value(); }

/// Such as "1,234", which is a thousand to some and about one to others.
bool may_be_thousands(const std::string& field, char mark) {
  const std::size_t at = field.find(mark);
  const std::size_t first = field.find_first_of("0123456789");
  return at != std::string::npos && at + 4 == field.size() && first < at && at - first <= 3 &&
         field[first] != '0';
}

bool any_field(std::span<const CsvRow> rows, auto holds) {
  return std::ranges::any_of(rows, [&](const CsvRow& row) { return std::ranges::any_of(row.fields, holds); });
}

/// Whether its fields from `first` on are 0, 1, 2 and so on, as pandas heads the columns.
bool counts_up(const CsvRow& row, std::size_t first) {
  for (std::size_t n = first; n < row.fields.size(); ++n) {
    if (row.fields[n] != std::to_string(n - first)) return false;
  }
  return true;
}

[[noreturn]] void refuse(const CsvRow& row, std::size_t column, const std::string& cause) {
  std::string field = row.fields[column].substr(0, kLongestQuotation);
  std::ranges::replace(field, '\n', ' ');
  throw Error("line " + std::to_string(row.line) + ", column " + std::to_string(column + 1) + ": " +
              (field.empty() ? "the cell is empty; write 0 if you mean that" : "'" + field + "' " + cause));
}

/// Tells a file's decimal mark from its thousands' separator, or refuses to guess.
class NumberReader {
 public:
  NumberReader(std::span<const CsvRow> rows, char separator) {
    const auto surely_decimal = [&](char mark) {
      return any_field(rows, [&](const std::string& field) {
        return field.find(mark) != std::string::npos && !may_be_thousands(field, mark) && is_number(field);
      });
    };
    // Spreadsheets put semicolons between the fields where the comma is the decimal mark.
    commas_ = (separator != ' ' && surely_decimal(',')) || (separator == ';' && !surely_decimal('.'));
  }

  double read(const CsvRow& row, std::size_t column) const {
    const std::string& field = row.fields[column];
    const std::optional<double> value = to_number(field);
    if (!value || !std::isfinite(*value)) refuse(row, column, "is not a plain number");
    if (field.find(commas_ ? '.' : ',') != std::string::npos)
      refuse(row, column,
             "could be read in two ways; save it with one decimal mark and no thousands' separator");
    return *value;
  }

 private:
  bool commas_ = false;
};

}  // namespace

CsvMatrix parse_matrix(std::string_view text) {
  const std::vector<CsvRow> all = split_csv(text, kMaxMatrixValues);
  CsvMatrix result;

  // A heading has no number in it, or else it is pandas', with an empty corner above the rows' labels.
  std::span<const CsvRow> rows = all;
  bool corner = false;
  for (; !rows.empty(); rows = rows.subspan(1)) {
    const CsvRow& row = rows.front();
    const bool numbered =
        rows.size() > 1 && row.fields.front().empty() && counts_up(row, 1) && !rows[1].fields.front().empty();
    const bool title = rows.size() > 1 && !is_number(row.fields.front()) && !row.fields.front().empty() &&
                       row.fields.size() < rows.back().fields.size() && is_number(rows.back().fields.front());
    if (!numbered && !title && std::ranges::any_of(row.fields, is_number)) break;
    corner = row.fields.front().empty();
    result.remarks.push_back("line " + std::to_string(row.line) + " is taken for a heading");
  }
  if (rows.empty()) throw Error("it has no line of plain numbers");
  const bool labels = corner || (rows.size() > 1 && std::ranges::none_of(rows, [](const CsvRow& row) {
                                   return is_number(row.fields.front());
                                 }));
  if (labels) result.remarks.emplace_back("the first column is taken for labels");
  const std::size_t width = rows.front().fields.size();
  if (result.remarks.empty() && width > 2 && rows.size() > 1 && counts_up(rows.front(), 0))
    result.remarks.emplace_back(
        "the first line is 0, 1, 2... and is taken for numbers; if it is a heading, delete it");
  const std::size_t first = labels ? 1 : 0;
  if (width == first) throw Error("it has no line of plain numbers");

  const NumberReader reader(rows, csv_separator(text));
  result.values.rows = static_cast<int>(rows.size());
  result.values.columns = static_cast<int>(width - first);
  for (const CsvRow& row : rows) {
    if (row.fields.size() != width) {
      throw Error("line " + std::to_string(row.line) + " has " + std::to_string(row.fields.size()) +
                  " cells, but line " + std::to_string(rows.front().line) + " has " + std::to_string(width));
    }
    for (std::size_t column = first; column < width; ++column)
      result.values.values.push_back(reader.read(row, column));
  }
  return result;
}

std::string shortest_text(double value) {
  constexpr double kLongestWhole = 1e16;
  if (value == std::floor(value) && std::abs(value) < kLongestWhole)
    return std::to_string(std::llround(value));
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr};
}

std::string to_csv(const DenseMatrix& matrix) {
  std::string text;
  for (int row = 0; row < matrix.rows; ++row) {
    for (int column = 0; column < matrix.columns; ++column)
      text += shortest_text(matrix(row, column)) + (column + 1 < matrix.columns ? ',' : '\n');
  }
  return text;
}

}  // namespace inkling::tpu
