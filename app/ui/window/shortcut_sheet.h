#pragma once

class QMenuBar;
class QWidget;

namespace inkling {

/// Opens a sheet of the grid's own keys and of every shortcut in the menus.
void show_shortcut_sheet(const QMenuBar& menus, QWidget* parent);

}  // namespace inkling
