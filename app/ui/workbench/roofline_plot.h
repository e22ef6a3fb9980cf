#pragma once

#include <QWidget>

#include "core/tpu/estimate/estimate.h"

namespace inkling {

/// A design's roof and the pass under it, on log axes, with our machine's for comparison.
class RooflinePlot : public QWidget {
 public:
  RooflinePlot();

  void set(const estimate::Estimate& chosen, const estimate::Estimate& ours);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  estimate::Estimate chosen_;
  estimate::Estimate ours_;
};

}  // namespace inkling
