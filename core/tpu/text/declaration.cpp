#include "core/tpu/text/declaration.h"

#include "core/error.h"
#include "core/random.h"
#include "core/tpu/isa.h"

namespace inkling::tpu {
namespace {

/// No memory holds more.
constexpr int kMostValues = kWeightWords * kLanes;
constexpr int kFinestFraction = 16;

std::string size_text(int rows, int columns) { return std::to_string(rows) + 'x' + std::to_string(columns); }

/// "4x8", if that comes next.
void read_size(Scanner& scanner, NamedMatrix& matrix) {
  const std::string_view word = scanner.peek_word();
  if (word.find_first_of("0123456789") != 0) return;
  const std::size_t cross = std::min(word.find_first_of("xX"), word.size() - 1);
  matrix.rows = number_after('x', 'x' + std::string(word.substr(0, cross)));
  matrix.columns = number_after(word[cross], word.substr(cross));
  if (matrix.rows < 1 || matrix.columns < 1) scanner.fail("a size such as 4x8");
  if (std::int64_t{matrix.rows} * matrix.columns > kMostValues)
    throw Error("a matrix of " + std::string(word) + " fits no memory");
  scanner.word("a size");
}

/// "q8", if that comes next.
Format read_format(Scanner& scanner) {
  const int fraction =
      std::max(number_after('q', scanner.peek_word()), number_after('Q', scanner.peek_word()));
  if (fraction < 0) return {};
  if (fraction > kFinestFraction) scanner.fail("a format from q0 to q16");
  scanner.word("a format");
  return {fraction};
}

double read_value(Scanner& scanner, Format format) {
  const Scanner before = scanner;
  const double value = scanner.number();
  if (format.fraction == 0 && value != std::floor(value))
    before.fail("a whole number (for fractions, give the matrix a format such as q8)");
  if (format.scale(value) != format.encode(value)) {
    const int limit = -INT16_MIN >> format.fraction;
    before.fail("a number that fits 16 bits, which is between -" +
                (limit > 0 ? std::to_string(limit) : "0.5") + " and " +
                (limit > 0 ? std::to_string(limit) : "0.5") + " here");
  }
  return value;
}

/// After the '['. A row ends with a ';', a line end, or a ']' of its own.
DenseMatrix read_rows(Scanner& scanner, Format format) {
  const int first_line = scanner.line();
  DenseMatrix matrix;
  const auto end_row = [&] {
    const int length = static_cast<int>(matrix.values.size()) - matrix.rows * matrix.columns;
    if (length == 0) return;
    if (matrix.rows > 0 && length != matrix.columns) {
      throw Error("this row has " + std::to_string(length) + " numbers, and the first has " +
                  std::to_string(matrix.columns));
    }
    matrix.columns = length;
    ++matrix.rows;
  };
  for (int depth = 1; depth > 0;) {
    if (scanner.at_end()) throw Error("the '[' on line " + std::to_string(first_line) + " is never closed");
    if (scanner.take('[')) {
      ++depth;
    } else if (scanner.take(']')) {
      end_row();
      --depth;
    } else if (scanner.take(';')) {
      end_row();
    } else if (scanner.at_line_end()) {
      end_row();
      scanner.end_line();
    } else if (!scanner.take(',')) {
      if (std::ssize(matrix.values) == kMostValues) throw Error("this matrix fits no memory");
      matrix.values.push_back(read_value(scanner, format));
    }
  }
  if (matrix.rows == 0) throw Error("a matrix needs at least one number");
  return matrix;
}

/// The name is the seed, so a program gives the same numbers each time.
void fill_at_random(Scanner& scanner, const NamedMatrix& matrix, DenseMatrix& values) {
  const auto least = static_cast<int>(matrix.format.scale(read_value(scanner, matrix.format)));
  const auto most = static_cast<int>(matrix.format.scale(read_value(scanner, matrix.format)));
  if (most < least) throw Error("random takes the least value first, and then the greatest");
  std::uint64_t seed = 0;
  for (const char letter : matrix.name) seed = Random(seed, letter).bits();
  Random random(seed);
  for (double& value : values.values) value = matrix.format.decode(random.between(least, most));
}

}  // namespace

Declaration read_declaration(Scanner& scanner, Role role) {
  const Scanner at_name = scanner;
  NamedMatrix matrix{.name = scanner.word("the matrix's name"), .role = role};
  if (matrix.name.find_first_of("0123456789") == 0) at_name.fail("a name that starts with a letter");
  if (number_after('a', matrix.name) >= 0 || number_after('w', matrix.name) >= 0)
    throw Error(matrix.name + " is an address, so it cannot be a name; try it with a capital");
  read_size(scanner, matrix);
  matrix.format = read_format(scanner);

  const bool has_values = role == Role::kWeights || role == Role::kInput;
  if (has_values) scanner.expect('=');
  if (has_values && scanner.take('[')) {
    DenseMatrix values = read_rows(scanner, matrix.format);
    if (matrix.rows > 0 && (matrix.rows != values.rows || matrix.columns != values.columns)) {
      throw Error(matrix.name + " is declared " + size_text(matrix.rows, matrix.columns) +
                  ", but its numbers make it " + size_text(values.rows, values.columns));
    }
    matrix.rows = values.rows;
    matrix.columns = values.columns;
    return {matrix, std::move(values)};
  }

  DenseMatrix values(matrix.rows, matrix.columns);
  if (has_values && scanner.take_keyword("random")) {
    fill_at_random(scanner, matrix, values);
  } else if (has_values && scanner.take_keyword("identity")) {
    if (matrix.format.scale(1) > INT16_MAX) throw Error("this format cannot hold a 1");
    for (int n = 0; n < std::min(values.rows, values.columns); ++n) values(n, n) = 1;
  } else if (has_values) {
    scanner.fail("'[', 'random' or 'identity'");
  }
  if (matrix.rows == 0) throw Error(matrix.name + " needs a size after its name, such as 4x8");
  return {matrix, std::move(values)};
}

}  // namespace inkling::tpu
