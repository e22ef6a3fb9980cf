// The Suggestions menu: accepting, picking, pinning, Tidy and Insert, and how much of the guess the grid
// shows.
#pragma once

#include <QMenu>

#include "app/ui/widgets/canvas.h"
#include "app/ui/window/workspace.h"

namespace inkling {

class Gallery;

class CompletionMenu : public QMenu {
  Q_OBJECT

 public:
  CompletionMenu(Workspace& workspace, Canvas& canvas, QWidget* parent);

  /// Switches the ghost on and gives the grid the focus, so that Tab accepts it.
  void pick(int index);

  // The side panel has buttons for these.
  QAction* const accept;
  QAction* const accept_stroke;
  QAction* const dismiss;
  QAction* const tidy;
  QAction* const insert;
  QAction* const gallery;
  QAction* const unpin;
  QAction* const show_ghost;
  QAction* const show_overlay;

 Q_SIGNALS:
  void teach_wanted(const QString& name);

 private:
  void add_switch(QAction* action, bool View::*option, const QKeySequence& shortcut);
  void add_letters_switch();
  Gallery* open_gallery(const QString& title, const QString& outcome);
  void choose_to_pin();
  void choose_to_insert();
  void refresh();

  Workspace& workspace_;
  Canvas& canvas_;
  QList<QAction*> picks_;
};

}  // namespace inkling
