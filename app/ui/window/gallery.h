#pragma once

#include <QDialog>
#include <QRgb>

#include "core/shapes/library.h"

class QLabel;
class QLineEdit;
class QListWidget;

namespace inkling {

/// Every shape that the model knows, to search and choose from.
class Gallery : public QDialog {
  Q_OBJECT

 public:
  /// Of the library, the shapes that are among the model's labels.
  Gallery(const Library& library, const std::vector<std::string>& labels, QRgb ink, QWidget* parent);

 Q_SIGNALS:
  void chosen(const QString& shape);

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void filter(const QString& text);
  void choose_current();

  QLineEdit* search_;
  QListWidget* shapes_;
  QLabel* count_;
};

}  // namespace inkling
