#include "app/ui/widgets/lazy_dock.h"

#include <QAction>
#include <QScrollArea>

namespace inkling {

LazyDock::LazyDock(const QString& title, const char* name, std::function<QWidget*()> build, QWidget* parent)
    : QDockWidget(title, parent), build_(std::move(build)), action_(new QAction(title, this)) {
  setObjectName(name);
  hide();
  action_->setCheckable(true);
  connect(action_, &QAction::triggered, this, [this](bool wanted) {
    setVisible(wanted);
    if (wanted) raise();
  });
  connect(this, &QDockWidget::visibilityChanged, action_, [this](bool in_sight) { set_in_sight(in_sight); });
}

LazyDock::~LazyDock() { disconnect(action_); }

void LazyDock::set_in_sight(bool in_sight) {
  if (in_sight && !contents_) {
    auto* area = new QScrollArea;  // On a small screen the contents scroll, and never force the window wider.
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(contents_ = build_());
    setWidget(area);
    area->show();
  }
  if (contents_) contents_->setVisible(in_sight);
  action_->setChecked(in_sight);
}

}  // namespace inkling
