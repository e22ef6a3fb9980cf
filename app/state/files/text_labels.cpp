#include "app/state/files/text_labels.h"

#include <QRegularExpression>
#include <algorithm>

#include "core/grid/grid.h"

namespace inkling {
namespace {

/// Counting up to here sets numbers apart from cells, which are 0 or 1.
constexpr int kPastCells = 2;

bool counts_up(const QString& line) {
  static const QRegularExpression separators(R"([\s,;|]++)");
  const QStringList fields = line.split(separators, Qt::SkipEmptyParts);
  const int first = fields.value(0) == "1" ? 1 : 0;
  for (int index = 0; index < fields.size(); ++index) {
    if (fields[index] != QString::number(first + index)) return false;
  }
  return first + fields.size() > kPastCells;
}

}  // namespace

void drop_numbering(QStringList& lines) {
  if (const auto heading = std::ranges::find_if(lines, counts_up); heading != lines.end())
    *heading = "Heading";

  // From the bottom up, since a title may start with a number too.
  static const QRegularExpression numbered(R"(\A *+(\d{1,2})(?:\.0++)?(?::? |[\t,;|:]))");
  QStringList bare = lines;
  int highest = -1;
  int expected = -1;
  for (auto line = bare.rbegin(); line != bare.rend() && (highest < 0 || expected >= 0); ++line) {
    const QRegularExpressionMatch match = numbered.match(*line);
    if (!match.hasMatch()) continue;
    if (highest < 0) expected = highest = match.captured(1).toInt();
    if (match.captured(1).toInt() != expected) break;
    line->remove(0, match.capturedLength());
    --expected;
  }
  if (highest >= kPastCells && expected <= 0) lines = bare;
}

bool accept_prediction(QStringList& lines) {
  static const QRegularExpression row(R"(\A\s*+[#.+]{16}\s*+\z)");
  static const QRegularExpression name(R"(\A *+\d{1,3}% )");
  if (lines.filter(row).size() != kSide) return false;
  bool suggested = false;
  for (QString& line : lines) {
    if (line.contains(name)) line.clear();
    if (!line.contains(row) || !line.contains('+')) continue;
    line.replace('+', '#');
    suggested = true;
  }
  return suggested;
}

}  // namespace inkling
