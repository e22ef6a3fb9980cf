#include "app/ui/teach/example_strip.h"

#include <QScrollBar>

#include "app/ui/widgets/thumbnail.h"

namespace inkling {
namespace {

constexpr int kExampleSide = 92;
constexpr int kPadding = 8;

}  // namespace

ExampleStrip::ExampleStrip() {
  setAccessibleName("Its examples");
  setViewMode(IconMode);
  setMovement(Static);
  setWrapping(false);
  setIconSize({kExampleSide, kExampleSide});
  setHorizontalScrollMode(ScrollPerPixel);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setFixedHeight(kExampleSide + kPadding + 2 * frameWidth() + horizontalScrollBar()->sizeHint().height());
}

void ExampleStrip::show_examples(const std::vector<Grid>& examples, QRgb colour) {
  if (examples == examples_) return;
  clear();
  examples_ = examples;
  for (const Grid& example : examples) {
    auto* item = new QListWidgetItem(list_icon({example, colour}, *this), {}, this);
    const QString title = QString("Example %1 of %2").arg(count()).arg(examples.size());
    item->setData(Qt::AccessibleTextRole, title);
    item->setToolTip(title);
    item->setSizeHint({kExampleSide + kPadding, kExampleSide + kPadding});
  }
}

std::optional<Grid> ExampleStrip::chosen() const {
  if (selectedItems().empty()) return std::nullopt;
  return examples_[row(selectedItems().front())];
}

QIcon list_icon(const Drawing& drawing, const QAbstractItemView& list) {
  const QPixmap thumbnail = make_thumbnail(drawing, list.iconSize().width(), list.devicePixelRatioF());
  QIcon icon(thumbnail);
  icon.addPixmap(thumbnail, QIcon::Selected);
  return icon;
}

}  // namespace inkling
