#pragma once

#include <QWidget>

#include "app/state/what_if/what_if.h"

namespace inkling {

/// The time for each input against one setting, on log axes.
class SweepPlot : public QWidget {
 public:
  explicit SweepPlot(const what_if::WhatIf& what_if);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  const what_if::WhatIf& what_if_;
};

}  // namespace inkling
