#include "app/ui/widgets/decades.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace inkling {
namespace {

/// Each unit is a thousand of the one before.
QString decade(int power, std::span<const char* const> units) {
  const int unit = std::clamp(power / 3, 0, static_cast<int>(units.size()) - 1);
  return QString::number(std::pow(10.0, power - 3 * unit)) + units[unit];
}

}  // namespace

QString count_decade(int power) { return decade(power, std::array{"", " k", " M", " G", " T", " P", " E"}); }

QString time_decade(int power) { return decade(power + 3, std::array{" ns", " µs", " ms", " s"}); }

}  // namespace inkling
