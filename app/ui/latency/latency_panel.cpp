#include "app/ui/latency/latency_panel.h"

#include <QFileDialog>
#include <QMenu>
#include <QProgressBar>

#include "app/state/comparison/verdict.h"
#include "app/state/files/disk.h"
#include "app/state/session/text.h"
#include "app/ui/latency/latency_plot.h"
#include "app/ui/latency/latency_table.h"
#include "app/ui/latency/time_bars.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/difference_map.h"
#include "app/ui/widgets/notice_bar.h"
#include "core/error.h"

namespace inkling {
namespace {

QString exactness_text(const Comparison::Exactness& exactness) {
  if (exactness.passes == 0) return "FPGA against simulator: no pass on both yet.";
  const QString passes = qt(text::count(exactness.passes)) + (exactness.passes == 1 ? " pass" : " passes");
  if (exactness.differing == 0)
    return "✓ FPGA against simulator: bit-exact and cycle-exact on " + passes + ".";
  return QString("✗ FPGA against simulator: different on %1 of %2. First, %3.")
      .arg(qt(text::count(exactness.differing)), passes, qt(exactness.first_difference));
}

}  // namespace

LatencyPanel::LatencyPanel(Session& session, Comparison& comparison, NoticeBar& notices)
    : session_(session),
      comparison_(comparison),
      notices_(notices),
      table_(new LatencyTable(comparison)),
      trouble_(make_note("trouble", true)),
      bars_(new TimeBars(comparison)),
      verdict_(make_note("verdict")) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(8, 4, 10, 4);
  column->setSpacing(6);
  column->addLayout(make_commands());
  column->addLayout(make_link_options());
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
  compare_ = make_button("compare", "Compare", "Send each snapshot's naming pass to every backend");
  compare_->setCheckable(true);
  add_board_ = make_button("add_board", "Add the Virtual Board",
                           "The FPGA's own logic, simulated behind a serial port. It needs no hardware.");
  run_ = make_button("run", {}, "Time this drawing 1,000 times on each backend in turn");
  QToolButton* clear = make_button("clear", "Clear", "Forget the times so far");
  export_ = make_button("export", "Export CSV  ");
  export_->setPopupMode(QToolButton::InstantPopup);
  export_->setMenu(new QMenu(export_));
  export_->menu()->addAction("The &Table…", this, [this] { ask_where_to_export("latency.csv", table_csv); });
  export_->menu()->addAction("The Last 1,000 &Passes…", this,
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

QLayout* LatencyPanel::make_link_options() {
  auto* row = new QHBoxLayout;
  offload_ = add_choices(*row, "offload", {"Whole Model", "Attention Only"});
  for (QAbstractButton* button : offload_->buttons())
    button->setToolTip("How much of the network the TPU runs");
  baud_ = make_combo("baud", "The wire's highest rate");
  add_baud_rates(*baud_);
  progress_ = new QProgressBar;
  progress_->setRange(0, Comparison::kRunPasses);
  row->addWidget(baud_);
  row->addWidget(progress_, 1);
  row->addStretch();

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
  offload_->button(static_cast<int>(session_.options().offload))->setChecked(true);
  baud_->setCurrentIndex(baud_->findData(session_.options().baud));
  table_->refresh();
  bars_->refresh();

  QStringList troubles;
  for (const Comparison::Entrant* entrant : comparison_.entrants()) {
    if (!entrant->trouble.isEmpty()) troubles << entrant->name + ": " + entrant->trouble;
  }
  for (const Record* record : records) {
    if (const int lost = record->newest().chip.value_or(ChipTiming{}).saturations)
      troubles << qt(record->name() + ": " + text::count(lost) + " values saturated in the last pass");
  }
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
  progress_->setVisible(comparison_.running());
  if (!comparison_.running()) return;
  progress_->setFormat(comparison_.runner().name + ": %v of %m");
  progress_->setValue(static_cast<int>(comparison_.runner().record.count()));
}

void LatencyPanel::show_agreement() {
  const std::optional<Difference>& rounding = comparison_.rounding();
  map_->set(rounding);
  rounding_->setText("Fixed point against float, on the map: " +
                     (rounding ? qt(rounding->summary()) : "no pass on both yet") + ".");
  exactness_->setText(exactness_text(comparison_.exactness()));
}

}  // namespace inkling
