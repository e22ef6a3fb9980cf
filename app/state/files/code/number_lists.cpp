#include "app/state/files/code/number_lists.h"

#include <QRegularExpression>
#include <array>
#include <bit>
#include <optional>

#include "core/error.h"

namespace inkling {
namespace {

constexpr std::size_t kDeepest = 64;

/// C's preprocessor lines pass for Python's comments. What is left open runs to its line's or the text's end.
const QRegularExpression& token_pattern() {
  static const QRegularExpression pattern(
      R"((//[^\n]*+|#[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?|[\s,\\\x{feff}\x{a0}]++))"
      R"re(|b?(?:"((?:[^"\\\n]++|\\.)*+)"?|'((?:[^'\\\n]++|\\.)*+)'?))re"
      R"(|[\w.]++|.)",
      QRegularExpression::DotMatchesEverythingOption);
  return pattern;
}
constexpr int kSkipped = 1;
constexpr int kInDoubleQuotes = 2;
constexpr int kInSingleQuotes = 3;

std::optional<Number> to_number(QString word, int line) {
  static const QRegularExpression pattern(
      R"(\A(?:0[xX]([0-9a-fA-F]{1,8})|(?:0[bB]|B)([01]{1,32})|(\d{1,10})(?:\.0*+)?)[uUlL]{0,3}\z)");
  for (const auto& [name, digit] : {std::pair{u"true", "1"}, {u"false", "0"}}) {
    if (word.compare(QStringView(name), Qt::CaseInsensitive) == 0) word = digit;
  }
  if (word.front().isDigit()) word.remove('_');
  const QRegularExpressionMatch match = pattern.match(word);
  if (!match.hasMatch()) return std::nullopt;
  const int form = match.lastCapturedIndex();
  const QString digits = match.captured(form);
  Number number{.base = std::array{16, 2, 10}[form - 1], .line = line};
  bool fits = false;
  number.value = digits.toUInt(&fits, number.base);
  number.bits =
      number.base == 10 ? std::bit_width(number.value) : digits.size() * (number.base == 16 ? 4 : 1);
  return fits ? std::optional(number) : std::nullopt;
}

/// Python prints a byte as a letter or a short escape where it can.
void add_bytes(NumberList& list, const QString& text, int line) {
  static const QRegularExpression byte(R"(\\x([0-9a-fA-F]{2})|\\([0-7]{1,3})|\\(.)|.)");
  constexpr QStringView kEscapes = u"abtnvfr";  // Of the bytes from '\a' on.
  for (const QRegularExpressionMatch& match : byte.globalMatch(text)) {
    const int form = match.lastCapturedIndex();
    const QChar letter = match.capturedView().back();
    std::uint32_t value = letter.unicode();
    if (form == 1 || form == 2) value = match.capturedView(form).toUInt(nullptr, form == 1 ? 16 : 8);
    if (form == 3 && kEscapes.contains(letter)) value = '\a' + kEscapes.indexOf(letter);
    list.numbers.push_back({value & 0xff, 16, 8, line});
  }
}

class Reader {
 public:
  NumberList read(const QString& code) && {
    for (const QRegularExpressionMatch& match : token_pattern().globalMatch(code)) {
      if (!match.hasCaptured(kSkipped)) take(match);
      if (match.capturedView(kSkipped).startsWith(',')) after_bytes_ = false;
      line_ += static_cast<int>(match.capturedView().count('\n'));
    }
    while (open_.size() > 1) close();
    return std::move(open_.front().list);
  }

 private:
  struct Open {
    NumberList list;
    QString last_word = {};
    QString variable = {};  ///< The last that was assigned to.
  };

  void take(const QRegularExpressionMatch& match) {
    const QString token = match.captured();
    const bool quoted = match.hasCaptured(kInDoubleQuotes) || match.hasCaptured(kInSingleQuotes);
    const bool bytes = quoted && (token.startsWith('b') || token.contains("\\x"));
    Open& top = open_.back();
    if (bytes) {
      // Strings that follow each other are one string.
      if (!after_bytes_) top.list.lists.push_back({top.variable, line_});
      add_bytes(top.list.lists.back(), match.captured(match.lastCapturedIndex()), line_);
    } else if (QStringView(u"{[(").contains(token)) {
      if (open_.size() > kDeepest)
        throw Error("line " + std::to_string(line_) + " has too many open brackets");
      open_.push_back({.list = {top.variable, line_}, .variable = top.variable});
    } else if (QStringView(u"}])").contains(token)) {
      if (open_.size() > 1) close();
    } else if (const std::optional<Number> number = to_number(token, line_)) {
      top.list.numbers.push_back(*number);
    } else {
      if (top.list.stray.isEmpty()) std::tie(top.list.stray, top.list.stray_line) = std::tie(token, line_);
      if (token == '=') top.variable = top.last_word;
      if (!token.endsWith("PROGMEM")) top.last_word = token;
    }
    after_bytes_ = bytes;
  }

  void close() {
    NumberList list = std::move(open_.back().list);
    open_.pop_back();
    if (!list.numbers.empty() || !list.lists.empty()) open_.back().list.lists.push_back(std::move(list));
  }

  std::vector<Open> open_ = std::vector<Open>(1);
  int line_ = 1;
  bool after_bytes_ = false;
};

}  // namespace

NumberList find_number_lists(const QString& code) { return Reader().read(code); }

}  // namespace inkling
