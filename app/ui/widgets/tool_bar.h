#pragma once

#include <QMenu>
#include <QToolBar>

namespace inkling {

/// A button for each item of the menus that has an icon.
QToolBar* make_tool_bar(std::initializer_list<const QMenu*> menus, QWidget* parent);

}  // namespace inkling
