#pragma once

#include <QAbstractButton>

#include "app/state/assistant/assistant.h"

namespace inkling {

/// One of the alternatives: the drawing as that suggestion would complete or tidy it, with its name and its
/// key.
class SuggestionCard : public QAbstractButton {
  Q_OBJECT

 public:
  /// `number` is its key, from 1.
  explicit SuggestionCard(int number);

  /// Without a choice it is an empty place.
  void show_choice(const Choice* choice, QRgb colour, bool picked);

  QSize sizeHint() const override { return {112, 132}; }
  QSize minimumSizeHint() const override { return {80, 84}; }

 Q_SIGNALS:
  void double_clicked();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;

 private:
  int number_;
  QString name_;
  Drawing drawing_;
  Grid cells_;
  bool picked_ = false;
};

}  // namespace inkling
