// The Tools menu: the brush and the ink's colour.
#pragma once

#include <QMenu>

#include "app/state/editor/editor.h"
#include "app/state/storage/settings.h"

namespace inkling {

class ToolsMenu : public QMenu {
 public:
  ToolsMenu(Editor& editor, Settings& settings, QWidget* parent);

 private:
  void add_tools();
  QAction* add_switch(const QString& text, const QKeySequence& shortcut, bool Brush::*option);
  void add_colour();

  Editor& editor_;
  Settings& settings_;
};

/// The ink colour that was last chosen.
QRgb recall_colour(const Settings& settings);

}  // namespace inkling
