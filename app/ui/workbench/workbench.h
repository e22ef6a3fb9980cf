// The contents of the workbench's dock. It does no work while it is hidden.
#pragma once

#include <QWidget>

#include "app/state/inspection/board_check.h"
#include "app/state/inspection/inspector.h"
#include "app/state/storage/settings.h"

class QButtonGroup;
class QLabel;
class QStackedWidget;
class QToolButton;

namespace inkling {

class Canvas;
class ProgramPage;

class Workbench : public QWidget {
  Q_OBJECT

 public:
  Workbench(Session& session, Settings& settings, Canvas& canvas);
  ~Workbench() override;

  const inspection::Inspector& inspector() const { return inspector_; }
  /// Of the page that is chosen, or null if that shows no machine.
  inspection::Playback* playback() const;
  /// The Program page has no use for the grid, and needs its room.
  bool wants_whole_window() const;

 Q_SIGNALS:
  /// For the whole window. It may be as it was.
  void wish_changed();

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  QLayout* make_top_row();
  QWidget* make_message_row();
  void show_page();
  void show_summary();
  void run_on_board(bool virtual_board);
  void show_verdict();
  void say(const QString& words, const QColor& colour);

  inspection::Inspector inspector_;
  inspection::BoardCheck board_;

  QButtonGroup* tabs_ = nullptr;
  QLabel* summary_;
  QToolButton* run_on_board_;
  QLabel* message_;
  QToolButton* use_virtual_board_;
  QStackedWidget* pages_;
  ProgramPage* program_;
  QLabel* refusal_;
};

}  // namespace inkling
