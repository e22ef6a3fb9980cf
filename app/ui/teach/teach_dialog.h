#pragma once

#include <QDialog>

#include "app/state/editor/editor.h"
#include "app/state/lessons/teacher.h"
#include "app/state/storage/settings.h"
#include "app/ui/widgets/notice_bar.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace inkling {

class ExamplePad;

/// Draw a shape a few times, name it, press Teach. It is not modal, so drawing goes on beside it.
class TeachDialog : public QDialog {
 public:
  TeachDialog(Teacher& teacher, const Editor& main_editor, Settings& settings, QWidget* parent);

  /// In place of what has been typed.
  void set_name(const QString& name);
  void tell(const Notice& notice);

 private:
  void advise();
  void teach();

  Teacher& teacher_;
  ExamplePad* pad_;
  QLineEdit* name_;
  QPushButton* teach_;
  QLabel* message_;
};

}  // namespace inkling
