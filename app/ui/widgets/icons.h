// Our icons. They are drawn as lines, so they are sharp at any scale and follow the theme.
#pragma once

#include <QIcon>

namespace inkling {

enum class Icon {
  kPencil,
  kEraser,
  kLine,
  kRectangle,
  kEllipse,
  kFill,
  kSelect,
  kFilled,
  kMirrorLeftRight,
  kMirrorTopBottom,
  kUndo,
  kRedo,
  kClear,
  kSearch,
  kTidy,
  kInsert,
  kClose,
  kMore,
};

QIcon make_icon(Icon icon);

/// A round patch of one colour.
QIcon make_swatch(const QColor& colour);

/// A heart, half of it ink and half of it ghost.
QIcon make_application_icon();

}  // namespace inkling
