// What the import and export dialogs show a file in.
#pragma once

#include <QImage>
#include <QStackedWidget>

class QPlainTextEdit;

namespace inkling {

/// Paints a picture as large as fits, with square pixels, and with a chequer behind its transparency.
void paint_picture(QPainter& painter, const QRect& box, const QImage& picture);

/// Shows either a picture or a text.
class PictureView : public QStackedWidget {
 public:
  PictureView(const QString& accessible_name, QSize least);

  void show_picture(const QImage& picture);
  void show_text(const QString& text);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QImage picture_;
  QPlainTextEdit* text_;
};

}  // namespace inkling
