#include "core/tpu/text/operand.h"

#include "core/error.h"

namespace inkling::tpu {
namespace {

/// From `first` up to `end`, which is left out.
struct Span {
  int first = 0;
  int end = 0;

  std::string text() const { return std::to_string(first) + ':' + std::to_string(end); }
};

Span read_span(Scanner& scanner, int size) {
  Span span{0, size};
  if (!scanner.peek_word().empty()) span.first = scanner.whole_number(0, size - 1);
  scanner.expect(':');
  if (!scanner.peek_word().empty()) span.end = scanner.whole_number(span.first + 1, size);
  return span;
}

WrittenOperand read_part(Scanner& scanner, const NamedMatrix& matrix, bool written) {
  Span rows{0, matrix.rows};
  Span columns{0, matrix.columns};
  std::string text = matrix.name;
  if (scanner.take('[')) {
    rows = read_span(scanner, matrix.rows);
    text += '[' + rows.text();
    if (scanner.take(',')) {
      columns = read_span(scanner, matrix.columns);
      text += ", " + columns.text();
    }
    scanner.expect(']');
    text += ']';
  }

  const bool weights = matrix.in_weights();
  const Span lanes = weights ? columns : rows;
  const Span words = weights ? rows : columns;
  if (lanes.first % kLanes != 0 ||
      (lanes.end % kLanes != 0 && lanes.end != (weights ? matrix.columns : matrix.rows))) {
    throw Error("a word holds eight of " + matrix.name + "'s " + (weights ? "columns" : "rows") +
                ", so they can be cut only at multiples of 8, and not at " + lanes.text());
  }
  const bool ends_band = words.end == (weights ? matrix.rows : matrix.columns);
  const bool transposed = scanner.take('\'');
  return {.text = transposed ? text + '\'' : text,
          .source = weights ? Source::kWeights : Source::kActivations,
          .address = matrix.slot(rows.first, columns.first).word,
          .matrix = &matrix,
          .rows = rows.end - rows.first,
          .columns = columns.end - columns.first,
          .transposed = transposed,
          .zero_padded = words.first == 0 && ends_band && !written,
          .ends_band = ends_band && words.first % kLanes == 0};
}

}  // namespace

std::string WrittenOperand::size_text() const {
  return text + " is " + std::to_string(transposed ? columns : rows) + "x" +
         std::to_string(transposed ? rows : columns);
}

WrittenOperand read_operand(Scanner& scanner, const Scope& scope) {
  const std::string word = scanner.word("a matrix or an address");
  if (const int address = number_after('a', word); address >= 0) return {.text = word, .address = address};
  if (const int address = number_after('w', word); address >= 0) {
    Scanner ahead = scanner;
    const bool hint = ahead.take('+') && ahead.take_keyword("hint");
    if (hint) scanner = ahead;
    return {.text = hint ? word + "+hint" : word,
            .source = hint ? Source::kHint : Source::kWeights,
            .address = address};
  }
  const NamedMatrix* matrix = scope.find(word);
  if (!matrix) throw Error("there is no matrix called " + word + "; declare it above this line");
  return read_part(scanner, *matrix, scope.written.contains(word));
}

}  // namespace inkling::tpu
