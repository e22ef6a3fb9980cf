#include "core/tpu/sieve.h"

#include <algorithm>
#include <vector>

namespace inkling::tpu {
namespace {

/// The highest bar that `best` of the bytes are above.
int bar_under_best(std::span<const std::uint8_t> bytes, int best) {
  if (best == 0) return INT8_MAX;
  if (best > std::ssize(bytes)) return kLeftOut;
  std::vector<std::int8_t> scores(bytes.begin(), bytes.end());
  const auto last_to_pass = scores.begin() + best - 1;
  std::ranges::nth_element(scores, last_to_pass, std::greater{});
  return *last_to_pass - 1;
}

void keep_above(std::span<std::uint8_t> bytes, int bar) {
  for (std::uint8_t& byte : bytes) {
    if (static_cast<std::int8_t>(byte) <= bar) byte = static_cast<std::uint8_t>(kLeftOut);
  }
}

}  // namespace

void sift(std::span<std::uint8_t> output, const Sieve& sieve) {
  const auto ranked = output.subspan(sieve.ranked_from);
  keep_above(output.first(std::min(sieve.floored, sieve.ranked_from)), sieve.floor);
  keep_above(ranked, bar_under_best(ranked, sieve.best));
}

}  // namespace inkling::tpu
