#include "app/ui/workbench/what_if_page.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>
#include <bit>

#include "app/state/inspection/figures.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/difference_map.h"
#include "app/ui/widgets/paint.h"
#include "app/ui/workbench/roofline_plot.h"

namespace inkling {

using namespace estimate;

namespace {

/// Its arrows go from one power of two to the next. Any number can be typed.
class DoublingBox : public QSpinBox {
 public:
  void stepBy(int steps) override {
    const auto now = static_cast<unsigned>(value());
    setValue(static_cast<int>(steps > 0 ? std::bit_ceil(now + 1) : std::bit_floor(now - 1)));
  }
};

QComboBox* make_pair_combo(const char* name, const QString& tip, const QString& first,
                           const QString& second) {
  QComboBox* combo = make_combo(name, tip);
  combo->addItem(first, 0);
  combo->addItem(second, 1);
  return combo;
}

}  // namespace

WhatIfPage::WhatIfPage() : roofline_(new RooflinePlot) {
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->setHorizontalSpacing(18);
  grid->setVerticalSpacing(10);
  grid->addLayout(make_form(), 0, 0);
  grid->addLayout(make_figures(), 0, 1);
  grid->addLayout(make_precisions(), 1, 0);
  grid->addWidget(roofline_, 1, 1);
  grid->setColumnStretch(1, 1);
  grid->setRowStretch(1, 1);
}

QWidget* WhatIfPage::make_number(const char* name, int Design::*field, int most, const QString& unit) {
  auto* box = new DoublingBox;
  box->setObjectName(name);
  box->setRange(1, most);
  box->setSuffix(unit);
  box->setKeyboardTracking(false);
  show_fields_.emplace_back([this, box, field] {
    if (box->value() != design_.*field) box->setValue(design_.*field);
  });
  connect(box, &QSpinBox::valueChanged, this, [this, field](int value) {
    if (std::exchange(design_.*field, value) != value) refresh();
  });
  return box;
}

QWidget* WhatIfPage::make_switch(const char* name, bool Design::*field, const QString& text) {
  auto* box = new QCheckBox(text);
  box->setObjectName(name);
  box->setFocusPolicy(Qt::TabFocus);
  show_fields_.emplace_back([this, box, field] { box->setChecked(design_.*field); });
  connect(box, &QCheckBox::clicked, this, [this, field](bool on) {
    design_.*field = on;
    refresh();
  });
  return box;
}

template <typename Value>
QWidget* WhatIfPage::bind(QComboBox* combo, Value Design::*field) {
  show_fields_.emplace_back(
      [this, combo, field] { combo->setCurrentIndex(combo->findData(static_cast<int>(design_.*field))); });
  connect(combo, &QComboBox::activated, this, [this, combo, field] {
    design_.*field = static_cast<Value>(combo->currentData().toInt());
    refresh();
  });
  return combo;
}

QLayout* WhatIfPage::make_form() {
  presets_ = make_combo("preset", "A machine to start from");
  presets_->setPlaceholderText("Your own");
  for (const Preset& each : presets()) presets_->addItem(qt(each.title));
  connect(presets_, &QComboBox::activated, this, [this](int index) {
    design_ = presets()[index].design;
    refresh();
  });
  QComboBox* dataflow = make_pair_combo("dataflow", "What stays in a cell: its sum, or its weight",
                                        "Output-stationary", "Weight-stationary");
  QComboBox* offload =
      make_pair_combo("offload", "How much of the network it runs", "The whole model", "Attention only");
  QComboBox* baud = make_combo("baud", "The wire's rate");
  add_baud_rates(*baud);
  baud->addItem("Left out", 0);

  auto* form = new QFormLayout;
  form->setVerticalSpacing(3);
  form->setHorizontalSpacing(10);
  form->addRow("Preset", presets_);
  form->addRow("Array side", make_number("side", &Design::side, kMaxSide, {}));
  form->addRow("Dataflow", bind(dataflow, &Design::dataflow));
  form->addRow("Memory width",
               make_number("memory_width", &Design::memory_width, kMaxMemoryWidth, " a cycle"));
  form->addRow("Clock", make_number("clock", &Design::megahertz, kMaxMegahertz, " MHz"));
  form->addRow("Wire", bind(baud, &Design::baud));
  form->addRow("Offload", bind(offload, &Design::offload));
  form->addRow("Batch", make_number("batch", &Design::batch, kMaxBatch, {}));
  auto* switches = new QHBoxLayout;
  switches->addWidget(make_switch("double_buffering", &Design::double_buffering, "Double buffering"));
  switches->addWidget(make_switch("zero_skipping", &Design::zero_skipping, "Zero skipping"));
  form->addRow(switches);
  return form;
}

QLayout* WhatIfPage::make_figures() {
  auto* grid = new QGridLayout;
  grid->setVerticalSpacing(0);
  grid->setHorizontalSpacing(12);
  grid->addWidget(make_heading("An estimate"), 0, 0);
  grid->addWidget(make_heading("This design"), 0, 1, Qt::AlignRight);
  grid->addWidget(make_heading("Ours"), 0, 2, Qt::AlignRight);
  for (const Figure& figure : figures({}, {})) {
    const int row = grid->rowCount();
    const auto [value, ours] = figures_.emplace_back(new QLabel, new QLabel);
    value->setObjectName(qt(figure.name).trimmed());
    value->setFont(scaled(font(), 1, true));
    ours->setForegroundRole(QPalette::PlaceholderText);
    grid->addWidget(new QLabel(qt(figure.name)), row, 0);
    grid->addWidget(value, row, 1, Qt::AlignRight);
    grid->addWidget(ours, row, 2, Qt::AlignRight);
  }
  for (const int column : {1, 2})
    grid->setColumnMinimumWidth(column, fontMetrics().horizontalAdvance("the vector unit") + 14);
  grid->setColumnStretch(3, 1);
  return grid;
}

QLayout* WhatIfPage::make_precisions() {
  auto* grid = new QGridLayout;
  grid->setSpacing(8);
  grid->addWidget(make_heading("Narrower weights, against float"), 0, 0, 1, 2);
  for (const PrecisionEntry& entry : kPrecisions) {
    const int row = grid->rowCount();
    const auto [map, words] =
        precisions_.emplace_back(new DifferenceMap(5), make_note(std::string(entry.name).c_str()));
    grid->addWidget(map, row, 0);
    grid->addWidget(words, row, 1);
  }
  grid->setRowStretch(grid->rowCount(), 1);
  return grid;
}

void WhatIfPage::set_inspection(std::shared_ptr<const Inspection> inspection) {
  inspection_ = std::move(inspection);
  refresh();
}

void WhatIfPage::showEvent(QShowEvent* /*event*/) { refresh(); }

void WhatIfPage::refresh() {
  if (!isVisible()) return;
  for (const auto& show_field : show_fields_) show_field();
  const auto same = std::ranges::find(presets(), design_, &Preset::design);
  presets_->setCurrentIndex(same == presets().end() ? -1 : static_cast<int>(same - presets().begin()));
  if (!inspection_) return;

  const Design& our_design = presets().front().design;
  const Estimate chosen = estimate::estimate(design_, *inspection_->model, inspection_->activations);
  const Estimate ours = estimate::estimate(our_design, *inspection_->model, inspection_->activations);
  const std::vector<Figure> values = figures(design_, chosen);
  const std::vector<Figure> our_values = figures(our_design, ours);
  for (std::size_t n = 0; n < figures_.size(); ++n) {
    figures_[n].first->setText(qt(values[n].value));
    figures_[n].second->setText(qt(our_values[n].value));
  }
  roofline_->set(chosen, ours);

  for (std::size_t n = 0; n < precisions_.size(); ++n) {
    const Difference& difference = inspection_->narrow_weights[n];
    precisions_[n].first->set(difference);
    precisions_[n].second->setText(qt(kPrecisions[n].name) + '\n' +
                                   qt(difference.summary()).replace("; ", "\n").replace(", ", "\n"));
  }
}

}  // namespace inkling
