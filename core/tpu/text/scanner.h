// Reads the words, numbers and signs of a .tpu file. Spaces and comments are passed over, and line ends are
// not.
#pragma once

#include <string>
#include <string_view>

namespace inkling::tpu {

/// Whatever does not find what it wants throws Error, and says what it found instead.
class Scanner {
 public:
  explicit Scanner(std::string_view text);

  int line() const { return line_; }
  bool at_end() const { return rest_.empty(); }
  bool at_line_end() const { return at_end() || rest_.front() == '\n' || rest_.front() == '\r'; }
  void end_line();

  bool take(char sign);
  void expect(char sign);

  /// The letters, digits and underscores that come next, if any.
  std::string_view peek_word() const;
  std::string word(const std::string& wanted);
  /// Keywords may be in either case. `keyword` is in lower case.
  bool take_keyword(std::string_view keyword);
  /// A word, or anything between double quotes.
  std::string word_or_quotation(const std::string& wanted);

  double number();
  int whole_number(int least, int most);

  [[noreturn]] void fail(const std::string& wanted) const;

 private:
  void skip(std::size_t count);

  std::string_view rest_;
  int line_ = 1;
};

/// The number in a word such as "a128", or -1 if it is not that letter and then digits.
int number_after(char letter, std::string_view word);

}  // namespace inkling::tpu
