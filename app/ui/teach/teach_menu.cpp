#include "app/ui/teach/teach_menu.h"

#include <QMainWindow>
#include <QStatusBar>

#include "app/ui/teach/learning_bar.h"
#include "core/error.h"

namespace inkling {

TeachMenu::TeachMenu(Teacher& teacher, const Editor& editor, Settings& settings, NoticeBar& notices,
                     QMainWindow& window)
    : QMenu("Te&ach", &window), teacher_(teacher), editor_(editor), settings_(settings), notices_(notices) {
  addAction("&Teach a Shape…", Qt::CTRL | Qt::Key_T, this, [this] { open(); });
  QAction* learn = addAction("&Learn All Your Shapes", &teacher, &Teacher::learn);
  QAction* cancel = addAction("&Cancel Learning", &teacher, &Teacher::cancel);
  addSeparator();
  QAction* restore = addAction("&Restore the Shipped Model", this, [this, &teacher] {
    try {
      teacher.restore_shipped_model();
      tell({.text = "The shipped model is back. Your shapes are kept, to be learnt again."});
    } catch (const Error& error) {
      tell(Notice::failure(error.what()));
    }
  });
  const auto enable = [=, &teacher] {
    learn->setEnabled(!teacher.busy() && !teacher.contents().all_learnt());
    cancel->setEnabled(teacher.busy());
    restore->setEnabled(!teacher.contents().bundle.lessons.empty());
  };
  enable();

  QWidget* bar = make_learning_bar(teacher);
  bar->setFixedWidth(220);
  window.statusBar()->addPermanentWidget(bar);

  connect(&teacher, &Teacher::changed, this, enable);
  connect(&teacher, &Teacher::failed, this,
          [this](const QString& message) { tell(Notice::failure(message)); });
  connect(&teacher, &Teacher::learnt, this, [this](const QStringList& names) {
    tell({.text = names.size() == 1 ? "Learnt “" + names.front() + "”. Draw half of it."
                                    : QString("Learnt %1 shapes. Draw half of one.").arg(names.size())});
  });
  const auto tell_of_problem = [this, &teacher] {
    const std::vector<std::string>& problems = teacher.contents().problems;
    const std::string problem = problems.empty() ? "" : problems.front();
    if (std::exchange(told_problem_, problem) == problem || problem.empty()) return;
    tell(Notice::failure(QString::fromStdString(problem), "lesson files"));
  };
  connect(&teacher, &Teacher::changed, this, tell_of_problem);
  QMetaObject::invokeMethod(this, tell_of_problem, Qt::QueuedConnection);  // After the notices of the start.
}

void TeachMenu::open(const QString& name) {
  if (!teacher_.available())
    return tell(Notice::failure("teaching builds on the shipped model; start Inkling without --model"));
  if (dialog_ == nullptr) dialog_ = new TeachDialog(teacher_, editor_, settings_, parentWidget());
  if (!name.isEmpty()) dialog_->set_name(name);
  dialog_->show();
  dialog_->raise();
  dialog_->activateWindow();
}

void TeachMenu::tell(Notice notice) {
  if (notice.topic.isEmpty()) notice.topic = "teaching";
  notices_.tell(notice);
  if (dialog_ != nullptr) dialog_->tell(notice);
}

}  // namespace inkling
