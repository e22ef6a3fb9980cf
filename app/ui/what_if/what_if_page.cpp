#include "app/ui/what_if/what_if_page.h"

#include <QFileDialog>
#include <QStackedWidget>

#include "app/state/what_if/figures.h"
#include "app/ui/what_if/choice_fields.h"
#include "app/ui/what_if/design_form.h"
#include "app/ui/what_if/report_views.h"
#include "app/ui/what_if/roofline_plot.h"
#include "app/ui/what_if/sweep_plot.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/paint.h"

namespace inkling {

using what_if::WhatIf;
using Source = WhatIf::Source;

namespace {

enum Tab { kRoofline, kSweep, kProducts, kNarrowWeights };

QWidget* make_sizes(WhatIf& what_if) {
  auto* sizes = new QWidget;
  sizes->setToolTip("[M, K] × [K, N]. The batch multiplies M.");
  auto* row = new QHBoxLayout(sizes);
  row->setContentsMargins({});
  for (const auto& [name, size] :
       {std::pair("M", &Choices::m), std::pair("N", &Choices::n), std::pair("K", &Choices::k)}) {
    QSpinBox* box = number_field(what_if, name, 1, what_if::kMaxGemmSize,
                                 [field = size](Choices& all) -> int& { return all.*field; });
    box->setAccessibleName(name);
    row->addWidget(new QLabel(name));
    row->addWidget(box);
  }
  return sizes;
}

}  // namespace

WhatIfPage::WhatIfPage(const Session& session) : what_if_(*new WhatIf(session, this)) {
  QLabel* notice = make_note("what_if_notice");
  QLabel* fit = make_note("fit", true);
  auto* left = new QVBoxLayout;
  left->setSpacing(10);
  left->addWidget(make_design_form(what_if_));
  left->addWidget(fit, 1);
  auto* report = new QWidget;
  report->setLayout(make_views());
  auto* right = new QVBoxLayout;
  right->setSpacing(8);
  right->addWidget(notice);
  right->addWidget(report, 1);
  right->addStretch();

  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->setHorizontalSpacing(18);
  grid->setVerticalSpacing(8);
  grid->addLayout(make_sources(), 0, 0, 1, 2);
  grid->addLayout(left, 1, 0);
  grid->addLayout(right, 1, 1);
  grid->setColumnStretch(1, 1);
  grid->setRowStretch(1, 1);

  connect(&what_if_, &WhatIf::changed, this, [this, notice, fit, report] {
    const auto& made = what_if_.report();
    notice->setText(qt(what_if_.notice()));
    notice->setVisible(!what_if_.notice().empty());
    report->setVisible(made.has_value());
    fit->setText(made ? qt(what_if::fit_text(what_if_.choices().scenario.design, made->chosen.resources))
                      : "");
  });
}

void WhatIfPage::showEvent(QShowEvent* /*event*/) { what_if_.set_active(true); }

void WhatIfPage::hideEvent(QHideEvent* /*event*/) { what_if_.set_active(false); }

QLayout* WhatIfPage::make_sources() {
  QComboBox* sources = make_combo("workload", "What to estimate");
  sources->addItem("Your drawing", static_cast<int>(Source::kDrawing));
  sources->addItem("One product", static_cast<int>(Source::kProduct));
  sources->addItem("A list of products", static_cast<int>(Source::kFile));
  QWidget* sizes = make_sizes(what_if_);
  QToolButton* open =
      make_button("open_list", "Open a List…", "A CSV file with the columns Layer, M, N and K");
  QLabel* file = make_note("list_name", true);
  file->setWordWrap(false);
  file->setAlignment(Qt::AlignVCenter);

  auto* row = new QHBoxLayout;
  row->setSpacing(10);
  row->addWidget(new QLabel("Workload"));
  row->addWidget(combo_field<Source>(what_if_, sources, [](Choices& all) -> Source& { return all.source; }));
  row->addWidget(sizes);
  row->addWidget(open);
  row->addWidget(file, 1);
  connect(open, &QToolButton::clicked, this, &WhatIfPage::ask_for_a_list);
  connect(&what_if_, &WhatIf::changed, this, [this, sizes, open, file] {
    const Source source = what_if_.choices().source;
    sizes->setVisible(source == Source::kProduct);
    open->setVisible(source == Source::kFile);
    file->setText(source == Source::kFile ? QFileInfo(what_if_.path()).fileName() : QString());
  });
  return row;
}

QLayout* WhatIfPage::make_views() {
  auto* views = new QStackedWidget;
  views->addWidget(new RooflinePlot(what_if_));
  views->addWidget(new SweepPlot(what_if_));
  views->addWidget(make_product_table(what_if_));
  views->addWidget(make_narrow_weights(what_if_));

  auto* row = new QHBoxLayout;
  QButtonGroup* tabs = add_choices(*row, "view", {"Roofline", "Sweep", "Products", "Rounding"});
  QComboBox* swept = make_combo("swept", "The setting to sweep");
  for (const estimate::Setting& setting : estimate::settings())
    swept->addItem(qt(setting.title), swept->count());
  row->addWidget(combo_field<int>(what_if_, swept, [](Choices& all) -> int& { return all.swept; }));
  row->addStretch();
  const auto show_tab = [this, views, tabs, swept] {
    const bool drawing = what_if_.choices().source == Source::kDrawing;
    tabs->button(kNarrowWeights)->setVisible(drawing);
    if (!drawing && tabs->checkedId() == kNarrowWeights) tabs->button(kRoofline)->setChecked(true);
    views->setCurrentIndex(tabs->checkedId());
    swept->setVisible(tabs->checkedId() == kSweep);
  };
  connect(tabs, &QButtonGroup::idClicked, this, show_tab);
  connect(&what_if_, &WhatIf::changed, this, show_tab);

  auto* column = new QVBoxLayout;
  column->setContentsMargins({});
  column->setSpacing(8);
  column->addWidget(make_figure_table(what_if_));
  column->addLayout(row);
  column->addWidget(views, 1);
  return column;
}

void WhatIfPage::ask_for_a_list() {
  auto* dialog =
      new QFileDialog(this, "Open a List of Products", {}, "CSV (*.csv *.tsv *.txt);;All files (*)");
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setFileMode(QFileDialog::ExistingFile);
  connect(dialog, &QFileDialog::fileSelected, &what_if_, &WhatIf::open);
  dialog->open();
}

}  // namespace inkling
