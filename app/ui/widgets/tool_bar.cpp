#include "app/ui/widgets/tool_bar.h"

namespace inkling {

QToolBar* make_tool_bar(std::initializer_list<const QMenu*> menus, QWidget* parent) {
  auto* bar = new QToolBar("Tool&bar", parent);
  bar->setObjectName("tools");
  bar->setAccessibleName("Tools");
  bar->setMovable(false);
  bar->setIconSize({22, 22});
  bar->setContentsMargins(4, 4, 0, 0);
  for (const QMenu* menu : menus) {
    if (!bar->actions().empty()) bar->addSeparator();
    for (QAction* action : menu->actions()) {
      if (action->isSeparator() && menu == *menus.begin()) bar->addSeparator();
      if (action->icon().isNull()) continue;
      bar->addAction(action);
      const QString name = action->iconText().remove(u'…');
      action->setToolTip(name + " (" + action->shortcut().toString(QKeySequence::NativeText) + ")");
      QWidget* button = bar->widgetForAction(action);
      button->setAccessibleName(name);
      button->setFocusPolicy(Qt::TabFocus);
    }
  }
  return bar;
}

}  // namespace inkling
