#pragma once

#include <QWidget>
#include <functional>

#include "app/state/editor/editor.h"
#include "app/state/lessons/teacher.h"

class QListWidget;
class QListWidgetItem;
class QPushButton;

namespace inkling {

/// The shapes that the user has taught, to rename, remove, learn again or set aside.
class LessonList : public QWidget {
  Q_OBJECT

 public:
  /// The main drawing lends its colour.
  LessonList(Teacher& teacher, const Editor& main_editor);

 Q_SIGNALS:
  void failed(const QString& message);

 private:
  void refresh();
  void enable_buttons();
  void ask_new_name();
  void confirm_removal();
  std::string current_name() const;
  void attempt(const std::function<void()>& change);

  Teacher& teacher_;
  const Editor& main_editor_;
  QListWidget* list_;
  QPushButton* rename_;
  QPushButton* remove_;
  QPushButton* learn_;
  QPushButton* restore_;
};

}  // namespace inkling
