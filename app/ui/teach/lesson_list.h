#pragma once

#include <QWidget>
#include <functional>

#include "app/state/editor/editor.h"
#include "app/state/lessons/teacher.h"

class QListWidget;
class QPushButton;

namespace inkling {

class ExampleStrip;

/// The shapes that the user has taught, and the examples of one: to rename, remove, learn again or set aside.
class LessonList : public QWidget {
  Q_OBJECT

 public:
  /// The main drawing lends its colour.
  LessonList(Teacher& teacher, const Editor& main_editor);

 Q_SIGNALS:
  void failed(const QString& message);

 private:
  void refresh();
  void show_lesson();
  void enable_buttons();
  void ask_new_name();
  void confirm_removal();
  void confirm_deletion();
  void confirm(const QString& question, const QString& button, const std::function<void()>& change);
  std::string current_name() const;
  void attempt(const std::function<void()>& change);

  Teacher& teacher_;
  const Editor& main_editor_;
  QListWidget* list_;
  ExampleStrip* examples_;
  QPushButton* rename_;
  QPushButton* remove_;
  QPushButton* delete_;
  QPushButton* learn_;
  QPushButton* restore_;
};

}  // namespace inkling
