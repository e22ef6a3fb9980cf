#include "core/tpu/tables.h"

#include "core/tpu/number.h"

namespace inkling::tpu {

const Tables& tables() {
  static const Tables kTables = [] {
    const auto entry = [](double real) { return static_cast<std::uint16_t>(kShareFormat.scale(real)); };
    Tables result{};
    for (int n = 0; n < kTableSize; ++n) {
      const double middle = 1 + (n + 0.5) / kTableSize;
      result.exp[n] = entry(std::exp2(-static_cast<double>(n) / kTableSize));
      result.reciprocal[n] = entry(1 / middle);
      result.even_root[n] = entry(1 / std::sqrt(middle));
      result.odd_root[n] = entry(1 / std::sqrt(2 * middle));
    }
    return result;
  }();
  return kTables;
}

}  // namespace inkling::tpu
