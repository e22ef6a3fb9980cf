#pragma once

#include <QWidget>

#include "app/state/comparison/comparison.h"

namespace inkling {

/// Each backend's percentiles, or why it has none. Modelled times are in italics.
class LatencyTable : public QWidget {
 public:
  explicit LatencyTable(const Comparison& comparison) : comparison_(comparison) {}

  void refresh();

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  struct Line {
    const Series* series = nullptr;  ///< Null for the headings.
    std::vector<std::string> cells;
    bool muted = false;
    bool modelled = false;
  };

  int line_height() const { return fontMetrics().height() + 2; }

  const Comparison& comparison_;
  std::vector<Line> lines_;
};

}  // namespace inkling
