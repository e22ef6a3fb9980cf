// All that the main window sees of teaching.
#pragma once

#include <QMenu>

#include "app/ui/teach/teach_dialog.h"

class QMainWindow;

namespace inkling {

class TeachMenu : public QMenu {
 public:
  /// Puts the progress of learning into the window's status bar, and its outcome into the notices.
  TeachMenu(Teacher& teacher, const Editor& editor, Settings& settings, NoticeBar& notices,
            QMainWindow& window);

  /// Shows the dialog, with this name filled in if it is not empty.
  void open(const QString& name = {});

 private:
  void tell(Notice notice);

  Teacher& teacher_;
  const Editor& editor_;
  Settings& settings_;
  NoticeBar& notices_;
  std::string told_problem_;
  TeachDialog* dialog_ = nullptr;  ///< Made when it is first wanted.
};

}  // namespace inkling
