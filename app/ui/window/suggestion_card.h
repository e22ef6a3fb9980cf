#pragma once

#include <QAbstractButton>
#include <optional>

#include "app/state/files/drawing.h"
#include "core/completer/completer.h"

namespace inkling {

/// One of the alternatives: the drawing as that suggestion would complete it, with its name and its key.
class SuggestionCard : public QAbstractButton {
  Q_OBJECT

 public:
  /// `number` is its key, from 1.
  explicit SuggestionCard(int number);

  /// Without a suggestion it is an empty place.
  void show_suggestion(const Drawing& drawing, const Suggestion* suggestion, bool picked);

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
