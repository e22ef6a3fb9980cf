#pragma once

#include <QWidget>

#include "app/state/comparison/comparison.h"

namespace inkling {

/// Where the time goes: a bar for each backend, all on one scale. Modelled parts are hatched.
class TimeBars : public QWidget {
 public:
  explicit TimeBars(const Comparison& comparison);

  void refresh();

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  int line_height() const { return fontMetrics().height() + 8; }

  const Comparison& comparison_;
};

}  // namespace inkling
