#include "app/state/session/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <span>

namespace inkling::text {
namespace {

/// Each unit is a thousand of the one before.
std::string scaled(double value, std::span<const char* const> units) {
  std::size_t unit = 0;
  for (; value >= 999.5 && unit + 1 < units.size(); ++unit) value /= 1000;
  return three_figures(value) + " " + units[unit];
}

}  // namespace

std::string fixed(double value, int decimals) {
  std::array<char, 340> digits{};  // The largest double has 309.
  char* const first = digits.data();
  return {first, std::to_chars(first, first + digits.size(), value, std::chars_format::fixed, decimals).ptr};
}

std::string count(std::int64_t value) {
  std::string digits = std::to_string(value);
  for (auto at = std::ssize(digits) - 3; at > (value < 0 ? 1 : 0); at -= 3) digits.insert(at, 1, ',');
  return digits;
}

std::string three_figures(double value) {
  return value < 99.95 ? fixed(value, value < 9.995 ? 2 : 1) : count(std::llround(value));
}

std::string duration(Microseconds time) { return scaled(time.count(), std::array{"µs", "ms", "s"}); }

std::string percent(double share) {
  const double value = 100 * share;
  const int decimals = value > 0 ? 1 - static_cast<int>(std::floor(std::log10(value))) : 0;
  return fixed(value, std::clamp(decimals, 0, 6)) + "%";
}

std::string metric(double value) { return scaled(value, std::array{"", "k", "M", "G", "T", "P"}); }

std::string baud(int rate) {
  return rate % 1'000'000 == 0 ? count(rate / 1'000'000) + " Mbaud" : count(rate) + " baud";
}

}  // namespace inkling::text
