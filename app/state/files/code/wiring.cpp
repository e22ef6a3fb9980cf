#include "app/state/files/code/wiring.h"

namespace inkling {

Cell Wiring::cell_of(int led) const {
  constexpr int kLast = kSide - 1;
  const int line = led / kSide;
  const int along = serpentine && line % 2 == 1 ? kLast - led % kSide : led % kSide;
  Cell cell = columns ? Cell{line, along} : Cell{along, line};
  if (corner == Corner::kTopRight || corner == Corner::kBottomRight) cell.x = kLast - cell.x;
  if (corner == Corner::kBottomLeft || corner == Corner::kBottomRight) cell.y = kLast - cell.y;
  return cell;
}

QString describe(const Wiring& wiring) {
  return QString("Wiring: %1 %2, from the %3 corner.")
      .arg(wiring.serpentine ? "serpentine" : "progressive", wiring.columns ? "columns" : "rows",
           kCornerIds[static_cast<int>(wiring.corner)]);
}

std::optional<Wiring> find_wiring(const QString& code) {
  for (int corner = 0; corner < std::ssize(kCornerIds); ++corner) {
    for (const bool serpentine : {true, false}) {
      for (const bool columns : {false, true}) {
        const Wiring wiring{serpentine, columns, static_cast<Corner>(corner)};
        if (code.contains(describe(wiring))) return wiring;
      }
    }
  }
  return std::nullopt;
}

}  // namespace inkling
