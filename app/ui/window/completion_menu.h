// The Suggestions menu: accepting, dismissing, picking and pinning, and how much of the guess the grid shows.
#pragma once

#include <QMenu>

#include "app/ui/widgets/canvas.h"
#include "app/ui/window/workspace.h"

namespace inkling {

class CompletionMenu : public QMenu {
  Q_OBJECT

 public:
  CompletionMenu(Workspace& workspace, Canvas& canvas, QWidget* parent);

  /// Switches the ghost on and gives the grid the focus, so that Tab accepts it.
  void pick(int index);

  // The side panel has buttons for these.
  QAction* const accept;
  QAction* const dismiss;
  QAction* const gallery;
  QAction* const unpin;
  QAction* const show_ghost;
  QAction* const show_overlay;

 private:
  void add_switch(QAction* action, bool View::*option, const QKeySequence& shortcut);
  void open_gallery();
  void refresh();

  Workspace& workspace_;
  Canvas& canvas_;
  QList<QAction*> picks_;
};

}  // namespace inkling
