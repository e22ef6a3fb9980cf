// The Tools menu: an editor's tools and how they draw.
#pragma once

#include <QMenu>

#include "app/state/editor/editor.h"

namespace inkling {

class ToolsMenu : public QMenu {
 public:
  ToolsMenu(Editor& editor, QWidget* parent);

 private:
  void add_tools();
  QAction* add_switch(const QString& text, const QKeySequence& shortcut, bool Brush::*option);

  Editor& editor_;
};

}  // namespace inkling
