#include "app/ui/teach/learning_bar.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

#include "app/ui/widgets/icons.h"

namespace inkling {

QWidget* make_learning_bar(Teacher& teacher) {
  auto* progress = new QProgressBar;
  progress->setAccessibleName("Learning");
  progress->setTextVisible(false);
  progress->setFixedHeight(8);
  auto* cancel = new QToolButton;
  cancel->setIcon(make_icon(Icon::kClose));
  cancel->setAutoRaise(true);
  cancel->setAccessibleName("Cancel learning");
  cancel->setToolTip("Cancel. The drawings are kept.");

  auto* bar = new QWidget;
  auto* row = new QHBoxLayout(bar);
  row->setContentsMargins({});
  row->addWidget(new QLabel("Learning"));
  row->addWidget(progress, 1);
  row->addWidget(cancel);

  QObject::connect(cancel, &QToolButton::clicked, &teacher, &Teacher::cancel);
  QObject::connect(&teacher, &Teacher::progressed, progress, &QProgressBar::setValue);
  QObject::connect(&teacher, &Teacher::changed, bar, [bar, &teacher] { bar->setVisible(teacher.busy()); });
  if (!teacher.busy()) bar->hide();
  return bar;
}

}  // namespace inkling
