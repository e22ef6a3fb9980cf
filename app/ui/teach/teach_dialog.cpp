#include "app/ui/teach/teach_dialog.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "app/ui/teach/example_pad.h"
#include "app/ui/teach/learning_bar.h"
#include "app/ui/teach/lesson_list.h"
#include "app/ui/widgets/theme.h"
#include "core/error.h"

namespace inkling {

TeachDialog::TeachDialog(Teacher& teacher, const Editor& main_editor, Settings& settings, QWidget* parent)
    : QDialog(parent),
      teacher_(teacher),
      pad_(new ExamplePad(main_editor, settings)),
      name_(new QLineEdit),
      teach_(new QPushButton("&Teach")),
      message_(new QLabel) {
  setWindowTitle("Teach a Shape");
  name_->setAccessibleName("Name");
  name_->setPlaceholderText("What is it called?");
  name_->setTextMargins(4, 4, 4, 4);
  teach_->setDefault(true);
  message_->setAccessibleName("Advice");
  message_->setTextFormat(Qt::PlainText);
  message_->setWordWrap(true);
  message_->setMinimumHeight(2 * fontMetrics().lineSpacing());
  auto* list = new LessonList(teacher, main_editor);

  auto* naming = new QHBoxLayout;
  naming->setSpacing(8);
  auto* label = new QLabel("&Name");
  label->setBuddy(name_);
  naming->addWidget(label);
  naming->addWidget(name_, 1);
  naming->addWidget(teach_);
  auto* grid = new QGridLayout(this);
  grid->setHorizontalSpacing(24);
  grid->addWidget(pad_, 0, 0);
  grid->addLayout(naming, 1, 0);
  grid->addWidget(list, 0, 1, 2, 1);
  grid->addWidget(message_, 2, 0);
  grid->addWidget(make_learning_bar(teacher), 2, 1);
  grid->setColumnStretch(0, 1);
  grid->setRowStretch(0, 1);
  resize(880, 660);

  connect(pad_, &ExamplePad::changed, this, &TeachDialog::advise);
  connect(name_, &QLineEdit::textChanged, this, &TeachDialog::advise);
  connect(teach_, &QPushButton::clicked, this, &TeachDialog::teach);
  connect(&teacher, &Teacher::changed, this, &TeachDialog::advise);
  connect(list, &LessonList::failed, this,
          [this](const QString& message) { tell(Notice::failure(message)); });
  advise();
}

void TeachDialog::set_name(const QString& name) { name_->setText(name); }

void TeachDialog::tell(const Notice& notice) {
  const Theme theme(palette());
  QPalette colours;
  colours.setColor(QPalette::WindowText, notice.kind == Notice::Kind::kFailure ? theme.bad : theme.muted);
  message_->setPalette(colours);
  message_->setText(notice.text);
}

void TeachDialog::advise() {
  const std::string name = lesson_name(name_->text());
  const std::size_t drawings = pad_->drawings().size();
  teach_->setEnabled(drawings > 0 && !name.empty());

  const LessonStore::Contents& contents = teacher_.contents();
  if (std::ranges::count(contents.lessons, name, &Lesson::name) > 0 || contents.bundle.model.label_of(name)) {
    tell({.text = "There is a shape of that name. These drawings will be more ways to draw it."});
  } else if (drawings == 0) {
    tell({.text = teacher_.busy() ? "You can close this and go on drawing while it learns."
                                  : "Draw a shape one to five times, name it, and press Teach."});
  } else if (drawings < 3) {
    tell({.text = "One example will do. With three, it learns how your drawings vary."});
  } else {
    tell({.text = name.empty() ? "Name it, and press Teach." : "Ready to teach."});
  }
}

void TeachDialog::teach() {
  try {
    teacher_.teach({lesson_name(name_->text()), pad_->drawings()});
  } catch (const Error& error) {
    return tell(Notice::failure(error.what()));
  }
  name_->clear();
  pad_->clear();
}

}  // namespace inkling
