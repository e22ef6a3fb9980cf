#include "app/ui/teach/lesson_list.h"

#include <QGridLayout>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

#include "app/ui/teach/example_strip.h"
#include "app/ui/widgets/theme.h"
#include "core/error.h"

namespace inkling {
namespace {

constexpr int kThumbnailSide = 52;

QString status_of(const Lesson& lesson, const Teacher& teacher) {
  QString count =
      lesson.drawings.size() == 1 ? "1 drawing" : QString("%1 drawings").arg(lesson.drawings.size());
  if (teacher.contents().learnt(lesson)) return count;
  return count + (teacher.busy() ? ", learning…" : ", not learnt");
}

}  // namespace

LessonList::LessonList(Teacher& teacher, const Editor& main_editor)
    : teacher_(teacher),
      main_editor_(main_editor),
      list_(new QListWidget),
      examples_(new ExampleStrip),
      rename_(new QPushButton("&Rename…")),
      remove_(new QPushButton("Re&move…")),
      delete_(new QPushButton("Delete &Example…")),
      learn_(new QPushButton("Learn &All")),
      restore_(new QPushButton("Restore &Shipped Model")) {
  list_->setAccessibleName("Your shapes");
  list_->setIconSize({kThumbnailSide, kThumbnailSide});
  list_->setSpacing(2);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  restore_->setToolTip("The model forgets your shapes. Their drawings stay here, to be learnt again.");
  for (QPushButton* button : {rename_, remove_, delete_, learn_, restore_}) button->setAutoDefault(false);

  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  for (const int column : {0, 1}) grid->setColumnMinimumWidth(column, restore_->sizeHint().width());
  grid->addWidget(make_heading("Your shapes"), 0, 0, 1, 2);
  grid->addWidget(list_, 1, 0, 1, 2);
  grid->addWidget(rename_, 2, 0);
  grid->addWidget(remove_, 2, 1);
  grid->addWidget(make_heading("Its examples"), 3, 0);
  grid->addWidget(delete_, 3, 1);
  grid->addWidget(examples_, 4, 0, 1, 2);
  grid->addWidget(learn_, 5, 0);
  grid->addWidget(restore_, 5, 1);

  connect(&teacher, &Teacher::changed, this, &LessonList::refresh);
  connect(list_, &QListWidget::currentRowChanged, this, &LessonList::show_lesson);
  connect(examples_, &QListWidget::itemSelectionChanged, this, &LessonList::enable_buttons);
  connect(delete_, &QPushButton::clicked, this, &LessonList::confirm_deletion);
  connect(list_, &QListWidget::itemDoubleClicked, this, &LessonList::ask_new_name);
  connect(rename_, &QPushButton::clicked, this, &LessonList::ask_new_name);
  connect(remove_, &QPushButton::clicked, this, &LessonList::confirm_removal);
  for (const auto& [list, button] : {std::pair{list_, remove_}, {examples_, delete_}}) {
    list->addAction({}, QKeySequence::Delete, button, &QPushButton::click)
        ->setShortcutContext(Qt::WidgetShortcut);
  }
  connect(learn_, &QPushButton::clicked, &teacher, &Teacher::learn);
  connect(restore_, &QPushButton::clicked, this,
          [this] { attempt([this] { teacher_.restore_shipped_model(); }); });
  refresh();
}

void LessonList::refresh() {
  const int row = std::max(0, list_->currentRow());
  const QSignalBlocker blocker(list_);
  list_->clear();
  for (const Lesson& lesson : teacher_.contents().lessons) {
    const QString name = QString::fromStdString(lesson.name);
    const QIcon icon = list_icon({lesson.drawings.front(), main_editor_.drawing().colour}, *list_);
    auto* item = new QListWidgetItem(icon, name + '\n' + status_of(lesson, teacher_), list_);
    item->setData(Qt::UserRole, name);
    item->setToolTip(plain_tool_tip(name));
  }
  list_->setCurrentRow(std::min(row, list_->count() - 1));
  show_lesson();
}

void LessonList::show_lesson() {
  const int row = list_->currentRow();
  examples_->show_examples(row < 0 ? std::vector<Grid>{} : teacher_.contents().lessons[row].drawings,
                           main_editor_.drawing().colour);
  enable_buttons();
}

void LessonList::enable_buttons() {
  rename_->setEnabled(list_->currentItem() != nullptr);
  remove_->setEnabled(list_->currentItem() != nullptr);
  delete_->setEnabled(examples_->chosen().has_value());
  learn_->setEnabled(!teacher_.busy() && !teacher_.contents().all_learnt());
  restore_->setEnabled(!teacher_.contents().bundle.lessons.empty());
}

std::string LessonList::current_name() const {
  return list_->currentItem()->data(Qt::UserRole).toString().toStdString();
}

void LessonList::ask_new_name() {
  auto* dialog = new QInputDialog(this);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle("Rename");
  dialog->setLabelText("New &name");
  dialog->setTextValue(QString::fromStdString(current_name()));
  connect(dialog, &QInputDialog::textValueSelected, this, [this, name = current_name()](const QString& text) {
    attempt([&] { teacher_.rename(name, lesson_name(text)); });
  });
  dialog->open();
}

void LessonList::confirm_removal() {
  confirm("Remove “" + QString::fromStdString(current_name()) + "” and its drawings?", "&Remove",
          [this, name = current_name()] { teacher_.remove(name); });
}

void LessonList::confirm_deletion() {
  if (examples_->count() == 1) return confirm_removal();
  confirm("Delete this example of “" + QString::fromStdString(current_name()) + "”?", "&Delete",
          [this, name = current_name(), example = examples_->chosen().value_or(Grid{})] {
            teacher_.remove_drawing(name, example);
          });
}

void LessonList::confirm(const QString& question, const QString& button,
                         const std::function<void()>& change) {
  auto* box =
      new QMessageBox(QMessageBox::Question, QString(button).remove(u'&'), {}, QMessageBox::Cancel, this);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->setTextFormat(Qt::PlainText);
  box->setText(question + " This cannot be undone.");
  connect(box->addButton(button, QMessageBox::DestructiveRole), &QPushButton::clicked, this,
          [this, change] { attempt(change); });
  box->setDefaultButton(QMessageBox::Cancel);
  box->open();
}

void LessonList::attempt(const std::function<void()>& change) {
  try {
    change();
  } catch (const Error& error) {
    Q_EMIT failed(error.what());
  }
}

}  // namespace inkling
