#include "app/state/files/picture/plane.h"

#include <array>

namespace inkling {

std::span<const QRgb> pixels_of(const QImage& picture) {
  return {reinterpret_cast<const QRgb*>(picture.constBits()),
          std::size_t{1} * picture.width() * picture.height()};
}

int tone_of(QRgb colour) {
  return (299 * qRed(colour) + 587 * qGreen(colour) + 114 * qBlue(colour) + 500) / 1000;
}

Parting part(const Plane& plane, const Plane& within) {
  constexpr int kLevels = 256;
  std::array<double, kLevels> histogram{};
  for (std::size_t at = 0; at < plane.levels.size(); ++at) histogram[plane.levels[at]] += within.levels[at];
  double count = 0;
  double sum = 0;
  double squares = 0;
  for (int level = 0; level < kLevels; ++level) {
    count += histogram[level];
    sum += histogram[level] * level;
    squares += histogram[level] * level * level;
  }

  // The thresholds from `first` to `last` are equally good, since no level lies between them.
  Parting best;
  int first = kLevels / 2 - 1;
  int last = first;
  double count_below = 0;
  double sum_below = 0;
  for (int level = 0; level < kLevels - 1; ++level) {
    count_below += histogram[level];
    sum_below += histogram[level] * level;
    if (count_below == 0 || count_below == count) continue;
    const double gap = (sum - sum_below) / (count - count_below) - sum_below / count_below;
    const double cleanness = count_below * (count - count_below) * gap * gap / (count * squares - sum * sum);
    if (cleanness > best.cleanness) {
      best = {.gap = gap, .cleanness = cleanness};
      first = last = level;
    } else if (histogram[level] == 0 && last == level - 1) {
      last = level;
    }
  }
  best.threshold = (first + last) / 2;
  best.clear_cut = 3 * (last + 1 - first) >= best.gap;
  return best;
}

}  // namespace inkling
