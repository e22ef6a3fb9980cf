#include "core/completer/worth.h"

#include <algorithm>
#include <optional>

#include "core/completer/features.h"
#include "core/grid/region.h"

namespace inkling {
namespace {

using namespace tuning;

/// Kuhn's augmenting path: finds the cell a partner, moving others on if need be.
bool pair_off(Cell cell, const Grid& missing, Grid& tried,
              std::array<std::optional<Cell>, kCells>& partners) {
  for (int around = 0; around < 9; ++around) {
    const Cell near{cell.x + around % 3 - 1, cell.y + around / 3 - 1};
    if (!missing.test(near) || tried.test(near)) continue;
    tried.set(near);
    auto& partner = partners[near.index()];
    if (!partner || pair_off(*partner, missing, tried, partners)) {
      partner = cell;
      return true;
    }
  }
  return false;
}

/// Adrift from the ink, clumped or frayed.
bool is_untidy(const Grid& cells, const Grid& ink) {
  return (dilated(cells) & ink).empty() || 12 * blots(cells).count() > cells.count() ||
         loose_ends(cells, ink) > 4;
}

}  // namespace

double match(const Grid& suggested, const Grid& missing) {
  std::array<std::optional<Cell>, kCells> partners;
  int paired = 0;
  for (const Cell cell : suggested.cells()) {
    Grid tried;
    paired += pair_off(cell, missing, tried, partners) ? 1 : 0;
  }
  return 2.0 * paired / (suggested.count() + missing.count());
}

bool is_pixel_art(const Grid& drawing) { return is_filled(drawing) || is_symmetric(drawing); }

float worth(const Grid& suggested, const Grid& ink, const Grid& missing) {
  if (suggested.empty()) return missing.empty() ? kWorthOfRest : kWorthOfSilence;
  if (suggested == missing) return 1 + kWorthOfExact;
  // Cell-perfect work deserves a cell-perfect ending, and an area is within a cell of almost any other.
  const Grid meant = ink | missing;
  const auto f1 = static_cast<float>(match(suggested, missing));
  float value = f1 >= kHit ? 1 : kWorthOfNearMiss * std::max(f1 / static_cast<float>(kHit) * 2 - 1, 0.0F);
  if (is_pixel_art(meant)) value *= kWorthIfInexact;
  if (!is_filled(meant) && is_untidy(suggested, ink)) value *= kWorthIfUntidy;
  if (is_symmetric(ink | suggested)) value *= kWorthIfSymmetric;
  return value;
}

}  // namespace inkling
