#include "core/tpu/text/scanner.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/error.h"

namespace inkling::tpu {
namespace {

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
constexpr std::string_view kLineEnds = "\r\n";
constexpr std::size_t kLongestWord = 40;

char lower(char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; }

bool in_word(char letter) {
  return (lower(letter) >= 'a' && lower(letter) <= 'z') || (letter >= '0' && letter <= '9') || letter == '_';
}

}  // namespace

Scanner::Scanner(std::string_view text) : rest_(text) {
  skip(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

void Scanner::skip(std::size_t count) {
  rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t", count), rest_.size()));
  if (rest_.starts_with('#')) rest_.remove_prefix(std::min(rest_.find_first_of(kLineEnds), rest_.size()));
}

void Scanner::end_line() {
  if (!at_line_end()) fail("the end of the line");
  if (at_end()) return;
  skip(rest_.starts_with(kLineEnds) ? 2 : 1);
  ++line_;
}

bool Scanner::take(char sign) {
  if (!rest_.starts_with(sign)) return false;
  skip(1);
  return true;
}

void Scanner::expect(char sign) {
  if (!take(sign)) fail({'\'', sign, '\''});
}

std::string_view Scanner::peek_word() const {
  return {rest_.begin(), std::ranges::find_if_not(rest_, in_word)};
}

std::string Scanner::word(const std::string& wanted) {
  std::string found(peek_word());
  if (found.empty()) fail(wanted);
  if (found.size() > kLongestWord)
    throw Error("a name has at most " + std::to_string(kLongestWord) + " letters");
  skip(found.size());
  return found;
}

bool Scanner::take_keyword(std::string_view keyword) {
  if (!std::ranges::equal(peek_word(), keyword, {}, lower)) return false;
  skip(keyword.size());
  return true;
}

std::string Scanner::word_or_quotation(const std::string& wanted) {
  if (!rest_.starts_with('"')) return word(wanted);
  const std::size_t end = rest_.find_first_of("\"\r\n", 1);
  if (end == std::string_view::npos || rest_[end] != '"') throw Error("a quote is never closed");
  std::string found(rest_.substr(1, end - 1));
  skip(end + 1);
  return found;
}

double Scanner::number() {
  double value = 0;
  const auto [end, error] =
      std::from_chars(rest_.data() + (rest_.starts_with('+') ? 1 : 0), rest_.data() + rest_.size(), value);
  const std::string_view after = rest_.substr(end - rest_.data());
  const bool runs_on = !after.empty() && (in_word(after.front()) || after.find_first_of(".+-") == 0);
  if (error != std::errc() || runs_on || !std::isfinite(value)) fail("a number");
  skip(end - rest_.data());
  return value;
}

int Scanner::whole_number(int least, int most) {
  const Scanner before = *this;
  const double value = number();
  if (value != std::floor(value) || value < least || value > most)
    before.fail("a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  return static_cast<int>(value);
}

void Scanner::fail(const std::string& wanted) const {
  const std::string found(rest_.substr(0, std::min(rest_.find_first_of(" \t\r\n"), kLongestWord)));
  throw Error("expected " + wanted + ", but " + (at_line_end() ? "the line ends" : "found '" + found + "'"));
}

int number_after(char letter, std::string_view word) {
  if (word.size() < 2 || word.front() != letter) return -1;
  int value = 0;
  const auto [end, error] = std::from_chars(word.data() + 1, word.data() + word.size(), value);
  return error == std::errc() && end == word.data() + word.size() ? value : -1;
}

}  // namespace inkling::tpu
