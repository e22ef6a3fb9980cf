// The Suggestions menu: accepting, dismissing, picking and pinning, and how much of the guess the grid shows.
#pragma once

#include <QMenu>

#include "app/ui/widgets/canvas.h"
#include "app/ui/window/workspace.h"

namespace inkling {

class CompletionMenu : public QMenu {
  Q_OBJECT

 public:
  /// The threshold's range, in percent.
  static constexpr int kLowestThreshold = 5;
  static constexpr int kHighestThreshold = 95;

  CompletionMenu(Workspace& workspace, Canvas& canvas, QWidget* parent);

  /// In percent.
  int threshold() const { return threshold_; }
  void try_threshold(int percent);
  /// It is remembered too.
  void set_threshold(int percent);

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
  void add_switch(QAction* action, const char* key, const QKeySequence& shortcut);
  void open_gallery();
  void refresh();

  Workspace& workspace_;
  Canvas& canvas_;
  QList<QAction*> picks_;
  int threshold_;
};

}  // namespace inkling
