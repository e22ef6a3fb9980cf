#pragma once

#include <QWidget>

#include "app/state/inspection/inspection.h"
#include "core/tpu/estimate/design.h"

class QComboBox;
class QLabel;

namespace inkling {

class DifferenceMap;
class RooflinePlot;

/// The drawing's pass on a TPU of the user's own design, estimated, and with narrower weights.
class WhatIfPage : public QWidget {
 public:
  WhatIfPage();

  void set_inspection(std::shared_ptr<const Inspection> inspection);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  QLayout* make_form();
  QLayout* make_figures();
  QLayout* make_precisions();
  /// Each edits one field of the design.
  QWidget* make_number(const char* name, int estimate::Design::*field, int most, const QString& unit);
  QWidget* make_switch(const char* name, bool estimate::Design::*field, const QString& text);
  template <typename Value>
  QWidget* bind(QComboBox* combo, Value estimate::Design::*field);
  void refresh();

  std::shared_ptr<const Inspection> inspection_;
  estimate::Design design_;
  std::vector<std::function<void()>> show_fields_;

  QComboBox* presets_ = nullptr;
  std::vector<std::pair<QLabel*, QLabel*>> figures_;  ///< The design's, and ours.
  RooflinePlot* roofline_;
  std::vector<std::pair<DifferenceMap*, QLabel*>> precisions_;
};

}  // namespace inkling
