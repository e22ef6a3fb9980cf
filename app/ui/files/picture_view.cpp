#include "app/ui/files/picture_view.h"

#include <QFontDatabase>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace inkling {
namespace {

/// Of middle greys, so that both black and white ink show on it.
QBrush chequer() {
  constexpr int kSquare = 6;
  QImage squares(2, 2, QImage::Format_RGB32);
  squares.fill(qRgb(128, 128, 128));
  for (const int at : {0, 1}) squares.setPixel(at, at, qRgb(144, 144, 144));
  return {squares.scaled(2 * kSquare, 2 * kSquare)};
}

}  // namespace

void paint_picture(QPainter& painter, const QRect& box, const QImage& picture) {
  const int factor = std::min(box.width() / picture.width(), box.height() / picture.height());
  QRect place({},
              factor > 0 ? picture.size() * factor : picture.size().scaled(box.size(), Qt::KeepAspectRatio));
  place.moveCenter(box.center());
  painter.fillRect(place, chequer());
  if (factor > 0) {
    painter.drawImage(place, picture);
  } else {  // QPainter would skip pixels, and so lose a thin line.
    const QSize pixels = place.size() * painter.device()->devicePixelRatioF();
    painter.drawImage(place, picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
  }
}

PictureView::PictureView(const QString& accessible_name, QSize least) : text_(new QPlainTextEdit) {
  setAccessibleName(accessible_name);
  setMinimumSize(least);
  text_->setAccessibleName(accessible_name);
  text_->setReadOnly(true);
  text_->setLineWrapMode(QPlainTextEdit::NoWrap);
  text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
  font.setPointSizeF(0.9 * font.pointSizeF());
  text_->setFont(font);
  addWidget(new QWidget);  // The picture shows through it.
  addWidget(text_);
}

void PictureView::show_picture(const QImage& picture) {
  picture_ = picture;
  setCurrentIndex(0);
  update();
}

void PictureView::show_text(const QString& text) {
  picture_ = {};
  const int scrolled = text_->verticalScrollBar()->value();
  text_->setPlainText(text);
  text_->verticalScrollBar()->setValue(scrolled);
  setCurrentWidget(text_);
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  if (!picture_.isNull()) paint_picture(painter, rect(), picture_);
}

}  // namespace inkling
