// The window's colours. They live in the palette, so a widget that reads them as it paints follows a change.
#pragma once

#include <QColor>
#include <QPalette>

class QLabel;

namespace inkling {

struct Theme {
  explicit Theme(const QPalette& palette);

  bool dark;
  QColor window;
  QColor card;  ///< A surface that stands on the window.
  QColor line;
  QColor text;
  QColor muted;   ///< Text that matters less.
  QColor accent;  ///< Of the ghost, and of whatever is chosen.
  QColor good;
  QColor bad;
};

enum class Appearance { kDark, kLight, kSystem };

/// Gives the whole application our style, and that palette.
void apply_appearance(Appearance appearance);

/// `share` of the way from one colour to the other.
QColor mixed(const QColor& from, const QColor& to, double share);

/// A small, muted title for a part of a panel.
QLabel* make_heading(const QString& text);

/// A user's text, for a menu or a button, where a lone & would mark a shortcut.
QString without_mnemonics(QString text);

/// A user's text, for a tool tip, where Qt would guess whether it is HTML.
QString plain_tool_tip(const QString& text);

}  // namespace inkling
