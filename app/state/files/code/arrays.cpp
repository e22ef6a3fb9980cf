#include "app/state/files/code/arrays.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <algorithm>

#include "app/state/files/code/bitmaps.h"
#include "core/error.h"

namespace inkling {
namespace {

/// A shorter list is a length, a colour or a call's arguments.
constexpr int kFewestNumbers = 5;
constexpr int kFewestCells = 8 * 4;
/// The most packed numbers in a row. A longer list within a list is a frame of its own.
constexpr int kLongestPackedRow = 4;

/// A grid of 0 and x may have a row such as 0x000000, but it has no commas, and few rows are like that.
bool has_literals(const QString& text) {
  static const QRegularExpression literal(
      R"(\b(?:0[xX][0-9a-fA-F]{1,8}|0[bB][01_]++|B[01]{2,}+)\b(,?)|\\x[0-9a-fA-F]{2})");
  constexpr int kEnough = 8;
  int count = 0;
  for (const QRegularExpressionMatch& match : literal.globalMatch(text)) {
    if (++count == kEnough || !match.capturedView(1).isEmpty()) return true;
  }
  return false;
}

bool has_list(const QString& text) {
  static const QRegularExpression list(
      R"(=\s*+[\w.]*+[{[(]|\bbyte(?:array|s)\(|\bb['"]\\|\A\s*+\{[\d\s,]++\}[\s;]*+\z|[{[]\s*+[{[])");
  return text.contains(list) || !QJsonDocument::fromJson(text.toUtf8()).isNull();
}

QString complaint_of(const NumberList& list) {
  constexpr int kLongestQuote = 20;
  return QString("line %1 has '%2', which is not a number")
      .arg(list.stray_line)
      .arg(list.stray.left(kLongestQuote).simplified());
}

/// A list's lists as one array, if they are its rows.
std::optional<Array> joined_rows(const NumberList& list) {
  if (!list.numbers.empty() || !list.stray.isEmpty() || list.lists.size() < 2) return std::nullopt;
  Array array{list.lists.front().name, {}, static_cast<int>(list.lists.front().numbers.size())};
  for (const NumberList& row : list.lists) {
    if (!row.lists.empty() || row.numbers.empty()) return std::nullopt;
    array.numbers.insert(array.numbers.end(), row.numbers.begin(), row.numbers.end());
  }
  const auto spoilt =
      std::ranges::find_if(list.lists, [](const NumberList& row) { return !row.stray.isEmpty(); });
  if (spoilt != list.lists.end()) {
    if (array.is_cells() && array.count() >= kFewestCells) throw Error(complaint_of(*spoilt).toStdString());
    return std::nullopt;
  }
  const auto ragged = std::ranges::find_if(
      list.lists, [&](const NumberList& row) { return std::ssize(row.numbers) != array.row_length; });
  if (ragged != list.lists.end()) {
    if (!array.is_cells()) return std::nullopt;
    throw Error(QString("row %1, on line %2, has %3 cells, but the first has %4")
                    .arg(ragged - list.lists.begin() + 1)
                    .arg(ragged->line)
                    .arg(ragged->numbers.size())
                    .arg(array.row_length)
                    .toStdString());
  }
  const bool cells = array.is_cells() && array.row_length < kCells;
  const bool pixels = array.row_length == kSide && array.count() == kCells && array.bits() != 16;
  return cells || pixels || array.row_length <= kLongestPackedRow ? std::optional(array) : std::nullopt;
}

class Collector {
 public:
  Collector(const QString& code, std::optional<Layout> layout) : hints_(code), layout_(layout) {}

  void visit(const NumberList& list) {
    if (const std::optional<Array> rows = joined_rows(list)) return add(*rows, list.line);
    for (const NumberList& inner : list.lists) {
      const Array array{inner.name, inner.numbers};
      if (inner.stray.isEmpty()) {
        add(array, inner.line);
      } else if (array.count() >= 2 * kFewestNumbers && inner.lists.empty()) {
        problems_ += complaint_of(inner);
      }
      visit(inner);
    }
  }

  void add(const Array& array, int line) {
    if (array.count() < kFewestNumbers && array.row_length == 0) return;
    try {
      if (found_.size() == kMaxFrames)
        throw Error("is past the limit of " + std::to_string(kMaxFrames) + " arrays");
      Frame frame = read_bitmap(array, hints_, layout_);
      const bool table = array.all_in_base(10) && array.count() < kCells / 8 && !array.is_cells();
      if (table) frame.add_guess("These numbers may not be a picture at all.");
      found_.push_back({std::move(frame), hints_.layout(array.name), table});
    } catch (const Error& error) {
      problems_ += QString("the array on line %1 %2").arg(line).arg(error.what());
    }
  }

  bool found_nothing() const { return found_.empty() && problems_.isEmpty(); }

  /// Throws Error if no array could be read.
  Arrays result() && {
    // Beside a real bitmap, a few decimal numbers are pins or delays.
    if (!std::ranges::all_of(found_, &Found::table)) std::erase_if(found_, std::mem_fn(&Found::table));
    if (found_.empty())
      throw Error(problems_.value(0, "it has no array of numbers that could be a picture").toStdString());
    Arrays arrays{{}, layout_.value_or(found_.front().layout.value_or(Layout::kRows))};
    for (Found& each : found_) arrays.frames.push_back(std::move(each.frame));
    if (!problems_.isEmpty())
      arrays.frames.front().add_guess("Some of it was passed over: " + problems_.front() + '.');
    return arrays;
  }

 private:
  struct Found {
    Frame frame;
    std::optional<Layout> layout;
    bool table;
  };

  Hints hints_;
  std::optional<Layout> layout_;
  std::vector<Found> found_;
  QStringList problems_;
};

}  // namespace

Arrays read_arrays(const QString& text, std::optional<Layout> layout) {
  const bool literals = has_literals(text);
  if (!literals && !has_list(text)) return {};
  if (QJsonDocument::fromJson(text.toUtf8()).object().contains("overlay"))
    throw Error(
        "the JSON of `predict` holds only the added cells; save its plain output, which has the drawing too");

  const QString code = QString(text).replace("\r\n", "\n").replace('\r', '\n');
  const NumberList whole = find_number_lists(code);
  Collector collector(code, layout);
  collector.visit(whole);
  if (collector.found_nothing()) {
    if (!literals) return {};  // Its lists may hold rows of text.
    // The inside of an array, copied without its braces. Decimal numbers above it are from a title.
    const auto first =
        std::ranges::find_if(whole.numbers, [](const Number& number) { return number.base != 10; });
    if (first != whole.numbers.end()) {
      const auto start = std::ranges::lower_bound(whole.numbers, first->line, {}, &Number::line);
      collector.add({{}, {start, whole.numbers.end()}}, first->line);
    }
  }
  return std::move(collector).result();
}

}  // namespace inkling
