#pragma once

#include <initializer_list>
#include <vector>

namespace inkling::cli {

/// While it lives, these signals no longer end the program, so that long work can stop in good order.
class Interruption {
 public:
  explicit Interruption(std::initializer_list<int> numbers);
  ~Interruption();
  Interruption(const Interruption&) = delete;

  /// Whether one of them has come.
  static bool requested();

 private:
  std::vector<int> numbers_;
};

}  // namespace inkling::cli
