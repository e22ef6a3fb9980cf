#include "app/ui/latency/latency_panel.h"

#include <QFileDialog>
#include <QMenu>
#include <QProgressBar>

#include "app/state/comparison/verdict.h"
#include "app/state/files/disk.h"
#include "app/ui/latency/latency_plot.h"
#include "app/ui/latency/latency_table.h"
#include "app/ui/latency/time_bars.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/difference_map.h"
#include "app/ui/widgets/notice_bar.h"
#include "core/error.h"

namespace inkling {

LatencyPanel::LatencyPanel(Session& session, Comparison& comparison, NoticeBar& notices)
    : session_(session),
      comparison_(comparison),
      notices_(notices),
      progress_(new QProgressBar),
      table_(new LatencyTable(comparison)),
      trouble_(make_note("trouble", true)),
      bars_(new TimeBars(comparison)),
      verdict_(make_note("verdict")) {
  progress_->setRange(0, Comparison::kRunLength);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(8, 4, 10, 4);
  column->setSpacing(6);
  column->addLayout(make_commands());
  column->addLayout(make_options());
  column->addWidget(progress_);
  column->addWidget(new LatencyPlot(comparison), 1);
  column->addWidget(table_);
  column->addWidget(trouble_);
  column->addWidget(bars_);
  column->addWidget(verdict_);
  column->addLayout(make_agreement());
  connect(&comparison, &Comparison::changed, this, &LatencyPanel::refresh);
}

void LatencyPanel::showEvent(QShowEvent* /*event*/) {
  if (comparison_.records().empty()) comparison_.probe();
  refresh();
}

QLayout* LatencyPanel::make_commands() {
  compare_ = make_button("compare", "Compare", "Send each snapshot to every backend");
  compare_->setCheckable(true);
  add_board_ = make_button("add_board", "Add the Virtual Board",
                           "The FPGA's own logic, simulated behind a serial port. It needs no hardware.");
  run_ = make_button("run", {}, "Time this drawing 1,000 times on each backend in turn");
  QToolButton* clear = make_button("clear", "Clear", "Forget the times so far");
  export_ = make_button("export", "Export CSV  ");
  export_->setPopupMode(QToolButton::InstantPopup);
  export_->setMenu(new QMenu(export_));
  export_->menu()->addAction("The &Table…", this, [this] { ask_where_to_export("latency.csv", table_csv); });
  export_->menu()->addAction("The Last 1,000 T&imes…", this,
                             [this] { ask_where_to_export("passes.csv", passes_csv); });

  connect(compare_, &QToolButton::clicked, &comparison_, &Comparison::set_comparing);
  connect(add_board_, &QToolButton::clicked, &comparison_, &Comparison::add_virtual_board);
  connect(clear, &QToolButton::clicked, &comparison_, &Comparison::clear);
  connect(run_, &QToolButton::clicked, this, [this] {
    // It does what it says, even if the run has ended since it was last refreshed.
    progress_->isHidden() ? comparison_.start_run() : comparison_.cancel_run();
    show_run();
  });

  auto* row = new QHBoxLayout;
  row->addWidget(compare_);
  row->addWidget(add_board_);
  row->addStretch();
  for (QToolButton* button : {run_, clear, export_}) row->addWidget(button);
  return row;
}

QLayout* LatencyPanel::make_options() {
  auto* row = new QHBoxLayout;
  span_ = add_choices(*row, "span", {"One Pass", "Completion"});
  span_->button(0)->setToolTip("Time the naming pass");
  span_->button(1)->setToolTip(
      "Time all that you wait for: the naming pass, the hinted passes and the fitting");
  row->addStretch();
  offload_ = add_choices(*row, "offload", {"Whole Model", "Attention Only"});
  for (QAbstractButton* button : offload_->buttons())
    button->setToolTip("How much of the network the TPU runs");
  baud_ = make_combo("baud", "The wire's highest rate");
  add_baud_rates(*baud_);
  row->addWidget(baud_);

  connect(span_, &QButtonGroup::idClicked, this,
          [this](int id) { comparison_.set_span(static_cast<Span>(id)); });
  connect(offload_, &QButtonGroup::idClicked, this, [this](int id) {
    BackendOptions options = session_.options();
    options.offload = static_cast<Offload>(id);
    session_.set_options(options);
  });
  connect(baud_, &QComboBox::activated, this, [this] {
    BackendOptions options = session_.options();
    options.baud = baud_->currentData().toInt();
    session_.set_options(options);
  });
  return row;
}

QLayout* LatencyPanel::make_agreement() {
  map_ = new DifferenceMap(5);
  rounding_ = make_note("rounding");
  exactness_ = make_note("exactness");
  exactness_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  auto* words = new QVBoxLayout;
  words->setSpacing(4);
  words->addWidget(make_heading("Agreement"));
  words->addWidget(rounding_);
  words->addWidget(exactness_, 1);
  auto* row = new QHBoxLayout;
  row->setSpacing(10);
  row->addWidget(map_, 0, Qt::AlignTop);
  row->addLayout(words, 1);
  return row;
}

void LatencyPanel::ask_where_to_export(const QString& name, Csv csv) {
  auto* dialog = new QFileDialog(this, "Export CSV", {}, "CSV (*.csv)");
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setDefaultSuffix("csv");
  dialog->selectFile(name);
  connect(dialog, &QFileDialog::fileSelected, this, [this, csv](const QString& path) {
    try {
      write_atomically(path, QByteArray::fromStdString(csv(comparison_.records())));
      notices_.tell({.text = "Exported " + path});
    } catch (const Error& error) {
      notices_.tell(Notice::failure(error.what()));
    }
  });
  dialog->open();
}

void LatencyPanel::refresh() {
  if (!isVisible()) return;
  const auto records = comparison_.records();
  compare_->setChecked(comparison_.comparing());
  add_board_->setVisible(comparison_.lacks_board());
  export_->setEnabled(!records.empty());
  span_->button(static_cast<int>(comparison_.span()))->setChecked(true);
  offload_->button(static_cast<int>(session_.options().offload))->setChecked(true);
  baud_->setCurrentIndex(baud_->findData(session_.options().baud));
  table_->refresh();
  bars_->refresh();

  const QStringList troubles = comparison_.troubles();
  trouble_->setText(troubles.join('\n'));
  trouble_->setVisible(!troubles.empty());
  const QString sentences = qt(verdict(records));
  verdict_->setText(sentences.isEmpty() && !comparison_.comparing()
                        ? "Turn on Compare to race the CPU against the TPU, on every stroke that you draw."
                        : sentences);
  show_run();
  show_agreement();
}

void LatencyPanel::show_run() {
  run_->setText(comparison_.running() ? "Cancel" : "Run 1,000");
  run_->setEnabled(comparison_.running() || comparison_.can_run());
  progress_->setVisible(comparison_.running());
  if (!comparison_.running()) return;
  progress_->setFormat(qt(comparison_.run_progress()));
  progress_->setValue(comparison_.run_done());
}

/// The map is of the first difference that is measured, and so is the first sentence.
void LatencyPanel::show_agreement() {
  QStringList inexact;
  QStringList exact;
  std::optional<Difference> mapped;
  for (const CrossCheck* check : comparison_.checks()) {
    if (!check->exact() && inexact.empty()) mapped = check->difference();
    (check->exact() ? exact : inexact) << qt(comparison_.summary(*check));
  }
  map_->set(mapped);
  rounding_->setText(inexact.empty() ? "With Compare on, each backend's results are checked."
                                     : inexact.join('\n'));
  exactness_->setText(exact.join('\n'));
}

}  // namespace inkling
