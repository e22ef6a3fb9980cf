// How one strip of LEDs is folded into a 16 x 16 matrix.
#pragma once

#include <QString>
#include <array>
#include <optional>

#include "core/grid/grid.h"

namespace inkling {

enum class Corner { kTopLeft, kTopRight, kBottomLeft, kBottomRight };
inline constexpr std::array kCornerIds{"top-left", "top-right", "bottom-left", "bottom-right"};

struct Wiring {
  bool serpentine = true;  ///< Every second line runs backwards. Otherwise they all start from one side.
  bool columns = false;    ///< The lines are columns, and not rows.
  Corner corner = Corner::kTopLeft;  ///< Of the first LED.

  /// The cell that an LED shows, by its place on the strip.
  Cell cell_of(int led) const;
};

/// A sentence for a comment, which find_wiring() reads back.
QString describe(const Wiring& wiring);
std::optional<Wiring> find_wiring(const QString& code);

}  // namespace inkling
