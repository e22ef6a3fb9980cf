// There are two kinds of text grid. A marked one has a symbol for empty cells, so spaces and blank lines
// mean nothing in it. In an unmarked one, they are the empty cells and rows.
#include "app/state/files/text_grid.h"

#include <QRegularExpression>
#include <algorithm>
#include <vector>

#include "app/state/files/text_labels.h"
#include "core/error.h"
#include "core/grid/raster.h"

namespace inkling {
namespace {

constexpr QStringView kInk = u"#1Xx*@█■";
constexpr QStringView kEmpty = u".0_-·□";
constexpr QStringView kSeparators = u",;\t|";
constexpr auto kNoGrid = "it holds neither a picture that Qt can read nor a grid of # and . or of 1 and 0";

bool is_ink(QChar symbol) { return kInk.contains(symbol); }
bool is_empty(QChar symbol) { return kEmpty.contains(symbol); }
bool is_cell(QChar symbol) { return is_ink(symbol) || is_empty(symbol); }
bool is_separator(QChar symbol) { return kSeparators.contains(symbol); }
bool is_foreign(QChar symbol) { return !is_cell(symbol) && !is_separator(symbol) && !symbol.isSpace(); }

struct Line {
  int number = 0;
  QString text;

  int cells() const { return std::ranges::count_if(text, is_cell); }
  bool blank() const { return cells() == 0; }
  [[noreturn]] void fail(const QString& cause) const {
    throw Error(QString("line %1 %2").arg(QString::number(number), cause).toStdString());
  }
};
using Lines = std::vector<Line>;

const QRegularExpression& field_of_255() {
  static const QRegularExpression pattern(R"((?<![\w.])(?:255(?:\.0++)?|2\.550*+[eE]\+0*+2)(?![\w.]))");
  return pattern;
}

/// With a character for each cell, and without what programs add: quotes, brackets, and the tail of "1.0".
QStringList split_lines(QString text) {
  static const QRegularExpression long_number(R"((?<![^\s,;])([01])(\.0++)?([eE][+-]0++)?(?![^\s,;]))");
  static const QRegularExpression yes(R"(\btrue\b)", QRegularExpression::CaseInsensitiveOption);
  static const QRegularExpression no(R"(\bfalse\b)", QRegularExpression::CaseInsensitiveOption);
  static const QRegularExpression line_end("\r*\n|[\r\\x{2028}]");
  static const QRegularExpression between_rows(R"((?<=[^"\s,]{2}"), *+(?="[^"\s,]{2})|\], *+\[)");
  static const QRegularExpression wrapping("[\"'\\[\\]{}\\x{feff}\\x{200b}\\x1a]");
  text = text.normalized(QString::NormalizationForm_KC)
             .replace(field_of_255(), "1")
             .replace(yes, "1")
             .replace(no, "0");
  // JSON on one line, whose rows are strings or lists of strings.
  if (!text.trimmed().contains(line_end)) text.replace(between_rows, "\n");
  QStringList lines = text.remove(wrapping).replace(long_number, "\\1").split(line_end);
  if (lines.back().isEmpty()) lines.pop_back();
  return lines;
}

/// A row with a slip of the finger or a remark in it must not pass for a title, and be dropped.
bool is_words(const Line& line) {
  const int foreign = std::ranges::count_if(line.text, is_foreign);
  if (foreign == 0 || std::ranges::find_if_not(line.text, is_cell) - line.text.begin() >= kSide) return false;
  static const QRegularExpression separator(QString("[%1]").arg(kSeparators));
  const QStringList fields = line.text.split(separator);
  if (fields.size() < kSide / 2) return foreign >= 3 || line.cells() <= 2 * foreign;
  const auto fields_with = [&](auto is_kind) {
    return std::ranges::count_if(fields, [&](const QString& f) { return std::ranges::any_of(f, is_kind); });
  };
  return 2 * fields_with(is_foreign) > fields_with([](QChar symbol) { return !symbol.isSpace(); });
}

/// Drops the words above and below the grid. Returns whether there was a title.
bool drop_words(Lines& lines) {
  const auto is_row = [](const Line& line) { return !line.blank() && !is_words(line); };
  const auto first_row = std::ranges::find_if(lines, is_row);
  // While rows are missing, a line that is as long as a row and has cells in it is a mistyped row.
  const bool short_of_rows = first_row != lines.end() && std::ranges::count_if(lines, is_row) < kSide;
  const auto is_title = [row_length = short_of_rows ? first_row->text.size() : -1](const Line& line) {
    return is_words(line) && (line.blank() || line.text.size() != row_length);
  };
  const auto after_title = std::find_if(std::reverse_iterator(first_row), lines.rend(), is_title).base();
  if (first_row == lines.end() && lines.end() - after_title < kSide) throw Error(kNoGrid);
  const bool titled = after_title != lines.begin();
  lines.erase(lines.begin(), after_title);
  const auto after_rows = std::find_if(lines.rbegin(), lines.rend(), is_row).base();
  lines.erase(std::find_if(after_rows, lines.end(), is_title), lines.end());

  for (const Line& line : lines) {
    const auto foreign = std::ranges::find_if(line.text, is_foreign);
    if (foreign == line.text.end()) continue;
    const QString shown = foreign->isPrint() ? QString("'%1'").arg(*foreign) : QString("a character");
    line.fail("has " + shown + ", which is neither ink (# 1 X) nor an empty cell (. 0 space)");
  }
  return titled;
}

/// Drops a title that is spelled in cells, such as "10" or "X", if the rows leave no doubt of it.
void drop_title_of_cells(Lines& lines) {
  const auto first = std::ranges::find_if_not(lines, &Line::blank);
  const auto rows = std::ranges::count_if(lines, [](const Line& line) { return !line.blank(); });
  if (rows == kSide + 1 && first->cells() < kSide / 2) lines.erase(lines.begin(), first + 1);
}

/// Each line has a character for each cell.
Grid to_grid(const Lines& rows) {
  if (rows.size() > kSide)
    throw Error("the grid has " + std::to_string(rows.size()) + " rows; the most is 16");
  Grid grid;
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < rows[y].text.size(); ++x) {
      if (x >= kSide && is_cell(rows[y].text[x])) rows[y].fail("has more than 16 cells");
      grid.set({x, y}, is_ink(rows[y].text[x]));
    }
  }
  return grid;
}

Frame read_marked(Lines rows) {
  std::erase_if(rows, std::mem_fn(&Line::blank));
  for (Line& row : rows) row.text.removeIf([](QChar symbol) { return !is_cell(symbol); });
  const Grid grid = to_grid(rows);
  const Line& usual = *std::ranges::max_element(
      rows, {}, [&](const Line& row) { return std::ranges::count(rows, row.cells(), &Line::cells); });
  for (const Line& row : rows) {
    if (row.cells() == usual.cells()) continue;
    row.fail(
        QString("has %1 cells, but line %2 has %3").arg(row.cells()).arg(usual.number).arg(usual.cells()));
  }
  return bitmap_frame(grid, {usual.cells(), static_cast<int>(rows.size())});
}

/// Turns "X,,X" into "X X".
void join_fields(Line& row) {
  QString cells = std::ranges::all_of(row.text, [](QChar symbol) { return symbol == ' '; }) ? "" : " ";
  for (const QChar symbol : std::as_const(row.text)) {
    if (is_separator(symbol)) cells += ' ';
    if (!is_ink(symbol)) continue;
    if (cells.back() != ' ') row.fail("mixes tabs or commas with runs of cells; use . for empty cells");
    cells.back() = symbol;
  }
  row.text = cells;
}

Frame read_unmarked(Lines rows, bool titled) {
  const bool in_fields = std::ranges::any_of(rows, [](const Line& row) {
    const auto last_cell = std::find_if(row.text.rbegin(), row.text.rend(), is_cell).base();
    return std::any_of(row.text.begin(), last_cell, is_separator);
  });
  if (in_fields) std::ranges::for_each(rows, join_fields);

  // Where rows are padded to one width, a line without any character is not one of them.
  Lines padded = rows;
  std::erase_if(padded, [](const Line& row) { return row.text.isEmpty(); });
  const int width = padded.empty() ? 0 : static_cast<int>(padded.front().text.size());
  const bool even = std::ranges::all_of(padded, [&](const Line& row) { return row.text.size() == width; });
  const bool spaced = std::ranges::any_of(padded, [](const Line& row) { return row.text.back().isSpace(); });
  if (padded.size() == kSide || (even && spaced && padded.size() < kSide && rows.size() != kSide)) {
    return bitmap_frame(to_grid(padded),
                        {even ? std::min(width, kSide) : kSide, static_cast<int>(padded.size())});
  }

  const bool doubtful = rows.size() > kSide && rows.front().blank() && rows.back().blank();
  if (rows.size() > kSide && titled && rows.front().blank()) rows.erase(rows.begin());
  while (rows.size() > kSide && rows.back().blank()) rows.pop_back();
  while (rows.size() > kSide && rows.front().blank()) rows.erase(rows.begin());
  const Grid grid = to_grid(rows);
  const Box box = bounds(grid);
  if (rows.size() < kSide && box.left == 0) {
    return bitmap_frame(shifted(grid, 0, -box.top), {box.width(), box.height()});
  }
  Frame frame = bitmap_frame(grid);
  if (doubtful) frame.add_guess("Blank lines above and below the grid leave its place in doubt.");
  return frame;
}

/// Whether ink stands in every second column only, as when a space is typed after each cell.
bool looks_spaced(const Lines& rows) {
  static const QRegularExpression every_second(QString(R"(\A(?:[%1 ] )*+[%1]?\s*+\z)").arg(kInk));
  static const QRegularExpression neighbours(QString("[%1] [%1]").arg(kInk));
  return std::ranges::all_of(rows, [](const Line& row) { return row.text.contains(every_second); }) &&
         std::ranges::any_of(rows, [](const Line& row) { return row.text.contains(neighbours); });
}

Frame read_spaced_or_unmarked(Lines rows, bool titled) {
  const auto longest =
      std::ranges::max(rows, {}, [](const Line& row) { return row.text.size(); }).text.size();
  const bool too_wide = std::ranges::any_of(
      rows, [](const Line& row) { return std::ranges::any_of(row.text.mid(kSide), is_ink); });
  const bool wide = too_wide || longest >= 2 * kSide - 1;
  const bool spaced = looks_spaced(rows) && (wide || rows.size() < kSide);
  const bool doubtful = looks_spaced(rows) && !wide && (spaced || longest != kSide);
  static const QRegularExpression cell_and_space("(.) ");
  if (spaced) std::ranges::for_each(rows, [](Line& row) { row.text.replace(cell_and_space, "\\1"); });
  Frame frame = read_unmarked(std::move(rows), titled);
  if (doubtful)
    frame.add_guess(spaced ? "Every second space was taken to lie between two cells, as a guess."
                           : "Each space was taken as an empty cell, as a guess.");
  return frame;
}

/// A number, a rule of dashes or an address is spelled in cells too. So a small grid needs rows, columns, ink
/// and one symbol for empty cells, and even then it is a guess unless it is plainly drawn in # and dots.
void check_pasted(const Lines& lines, bool titled, Frame& frame) {
  QString symbols;
  for (const Line& line : lines) symbols += line.text;
  const auto rows = std::ranges::count_if(lines, [](const Line& line) { return !line.blank(); });
  const QSize size = frame.picture.size();
  const auto empties = std::ranges::count_if(kEmpty, [&](QChar symbol) { return symbols.contains(symbol); });
  if (rows == kSide && size == QSize(kSide, kSide) && empties <= 1) return;
  if (rows < 2 || size.width() < 2 || empties > 1 || std::ranges::none_of(symbols, is_ink))
    throw Error("the text is not a drawing");
  if (titled || !symbols.contains('#') || !symbols.contains('.'))
    frame.add_guess("The text may not be meant as a drawing.");
}

}  // namespace

Frame parse_text_grid(const QString& text, bool pasted) {
  if (text.size() > kMaxTextBytes) {
    throw Error("it is no picture that Qt can read, and past the limit of " +
                std::to_string(kMaxTextBytes >> 10) + " KB for a text grid");
  }
  static const QRegularExpression hex_line(R"(\A\s*+([0-9a-fA-F]{64})\s*+\z)");
  if (const auto match = hex_line.match(text); match.hasMatch()) {
    Frame frame = bitmap_frame(from_hex(match.captured(1).toStdString()));
    if (pasted) frame.add_guess("These 64 hex digits may be a drawing, or only a checksum.");
    return frame;
  }

  QStringList texts = split_lines(text);
  const bool suggested = accept_prediction(texts);
  drop_numbering(texts);
  Lines lines;
  for (const QString& line : std::as_const(texts))
    lines.push_back({static_cast<int>(lines.size()) + 1, line});
  const bool titled = drop_words(lines);
  drop_title_of_cells(lines);
  const bool full = std::ranges::count(lines, kSide, &Line::cells) == kSide;
  const bool marked = full || std::ranges::any_of(lines, [](const Line& line) {
                        return std::ranges::any_of(line.text, is_empty);
                      });
  Frame frame = marked ? read_marked(lines) : read_spaced_or_unmarked(lines, titled);
  if (frame.picture.isNull()) throw Error(kNoGrid);
  const bool inked =
      std::ranges::any_of(lines, [](const Line& line) { return std::ranges::any_of(line.text, is_ink); });
  // Prose with a rule of dashes in it.
  if (titled && marked && !inked && frame.picture.size() != QSize(kSide, kSide)) throw Error(kNoGrid);
  if (pasted) check_pasted(lines, titled, frame);
  if (suggested) frame.add_note("The suggestion (+) was taken as ink.");
  if (text.count(field_of_255()) > kSide) choose_ink_of_255(frame);
  return frame;
}

void choose_ink_of_255(Frame& frame) {
  const QImage& picture = frame.picture;
  const QRect inside = picture.rect().adjusted(1, 1, -1, -1);
  int overall = 0;  // Ink, less paper.
  int border = 0;
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      const int vote = qGray(picture.pixel(x, y)) == 0 ? 1 : -1;
      overall += vote;
      if (!inside.contains(x, y)) border += vote;
    }
  }
  if (overall <= 0 || border <= 0) return;
  frame.picture.invertPixels();
  frame.add_guess("255 was taken as white paper and 0 as ink, as a guess.");
}

}  // namespace inkling
