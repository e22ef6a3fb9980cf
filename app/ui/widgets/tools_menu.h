// The Tools menu: an editor's tools and how they draw.
#pragma once

#include <QMenu>

#include "app/state/editor/editor.h"

namespace inkling {

class ToolsMenu : public QMenu {
 public:
  ToolsMenu(Editor& editor, QWidget* parent);

 private:
  /// An item that changes the brush and, with `is_on`, is ticked whenever that holds of it.
  QAction* add_item(QMenu& menu, const QString& text, const QString& keys,
                    const std::function<void(Brush&)>& change,
                    const std::function<bool(const Brush&)>& is_on = nullptr);
  QAction* add_switch(const QString& text, const QString& keys, bool Brush::*option);
  void add_tools();
  void add_axis_menu();

  Editor& editor_;
};

}  // namespace inkling
