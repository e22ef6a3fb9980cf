#include "app/ui/window/gallery.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QTimer>
#include <QVBoxLayout>

#include "app/ui/widgets/icons.h"
#include "app/ui/widgets/theme.h"
#include "app/ui/widgets/thumbnail.h"

namespace inkling {
namespace {

constexpr int kThumbnailSide = 72;

/// Lower is better. Case counts only between names that are otherwise alike, such as "a" and "A".
int rank(const QString& name, const QString& wanted) {
  if (name == wanted) return 0;
  if (name.compare(wanted, Qt::CaseInsensitive) == 0) return 1;
  return name.startsWith(wanted, Qt::CaseInsensitive) ? 2 : 3;
}

}  // namespace

Gallery::Gallery(const Library& library, const std::vector<std::string>& labels, QRgb ink, QWidget* parent)
    : QDialog(parent), search_(new QLineEdit), shapes_(new QListWidget), count_(new QLabel) {
  setWindowTitle("I Am Drawing…");
  search_->setPlaceholderText("Search the shapes");
  search_->setAccessibleName("Search the shapes");
  search_->addAction(make_icon(Icon::kSearch), QLineEdit::LeadingPosition);
  search_->setTextMargins(0, 5, 0, 5);
  count_->setForegroundRole(QPalette::PlaceholderText);

  shapes_->setAccessibleName("Shapes");
  shapes_->setViewMode(QListView::IconMode);
  shapes_->setMovement(QListView::Static);
  shapes_->setResizeMode(QListView::Adjust);
  shapes_->setFrameShape(QFrame::NoFrame);
  shapes_->setIconSize({kThumbnailSide, kThumbnailSide});
  const QSize item_size(kThumbnailSide + 28, kThumbnailSide + fontMetrics().height() + 8);
  shapes_->setGridSize(item_size + QSize(4, 8));
  shapes_->viewport()->setBackgroundRole(QPalette::Window);
  for (const Shape& shape : library.shapes) {
    if (std::ranges::find(labels, shape.name) == labels.end()) continue;
    const QString name = QString::fromStdString(shape.name);
    const QPixmap thumbnail = make_thumbnail({portrait(shape), ink}, kThumbnailSide, devicePixelRatioF());
    QIcon icon(thumbnail);
    icon.addPixmap(thumbnail, QIcon::Selected);
    auto* item = new QListWidgetItem(icon, name, shapes_);
    item->setToolTip(plain_tool_tip(name));
    item->setSizeHint(item_size);
  }

  auto* column = new QVBoxLayout(this);
  column->setSpacing(10);
  column->addWidget(search_);
  column->addWidget(shapes_);
  column->addWidget(count_);
  resize(QSize(7 * shapes_->gridSize().width() + 44, 560).boundedTo(screen()->availableSize() * 0.9));

  connect(search_, &QLineEdit::textChanged, this, &Gallery::filter);
  // If it closed at once, the second half of a double click would draw on the grid behind it.
  connect(shapes_, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
    Q_EMIT chosen(item->text());
    QTimer::singleShot(QApplication::doubleClickInterval(), this, &QDialog::accept);
  });
  connect(shapes_, &QListWidget::itemDoubleClicked, this, &Gallery::choose_current);
  filter({});
}

void Gallery::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return choose_current();
  if (event->key() == Qt::Key_Down) return shapes_->setFocus();
  QDialog::keyPressEvent(event);
}

void Gallery::filter(const QString& text) {
  const QString wanted = text.trimmed();
  QListWidgetItem* best = nullptr;
  int matches = 0;
  for (int row = 0; row < shapes_->count(); ++row) {
    QListWidgetItem* item = shapes_->item(row);
    item->setHidden(!item->text().contains(wanted, Qt::CaseInsensitive));
    if (item->isHidden()) continue;
    ++matches;
    if (!best || rank(item->text(), wanted) < rank(best->text(), wanted)) best = item;
  }
  shapes_->setCurrentItem(best);
  count_->setText(matches == 0 ? "The model knows no such shape."
                               : QString("%1 of %2 shapes. Choose one, and the suggestions follow it.")
                                     .arg(matches)
                                     .arg(shapes_->count()));
}

void Gallery::choose_current() {
  if (!shapes_->currentItem()) return;
  Q_EMIT chosen(shapes_->currentItem()->text());
  accept();
}

}  // namespace inkling
