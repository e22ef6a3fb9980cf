#pragma once

#include <QWidget>

#include "app/state/what_if/what_if.h"

namespace inkling {

/// A design's roof and the workload under it, on log axes, with our machine's for comparison.
class RooflinePlot : public QWidget {
 public:
  explicit RooflinePlot(const what_if::WhatIf& what_if);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  const what_if::WhatIf& what_if_;
};

}  // namespace inkling
