#include "app/ui/workbench/sum_view.h"

#include <QListWidget>
#include <QScrollBar>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/paint.h"

namespace inkling {

using namespace tpu;

namespace {

QString line_of(const QString& step, const QString& left, const QString& top, const QString& sum) {
  return QString("%1 %2 × %3 %4").arg(step, 3).arg(left, 7).arg(top, 7).arg(sum, 11);
}

}  // namespace

SumView::SumView(Playback& playback)
    : playback_(playback),
      heading_(make_heading({})),
      preface_(make_note("preface", true)),
      columns_(new QLabel(line_of("#", "+ left", "top", "= sum"))),
      lines_(new QListWidget),
      outcome_(make_note("outcome")) {
  const QFont small = scaled(font(), 0.9);
  for (QLabel* note : {preface_, outcome_}) {
    note->setFont(small);
    note->setFixedHeight(4 * QFontMetrics(small).lineSpacing());  // So that the list keeps its place.
  }
  lines_->setObjectName("terms");
  lines_->setAccessibleName("The sum, term by term");
  lines_->setToolTip("The marked term is the last that the sum holds. The cell's operands are two terms on.");
  lines_->setFont(monospaced(font(), 0.85));
  lines_->setFrameShape(QFrame::NoFrame);
  lines_->setUniformItemSizes(true);
  lines_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  lines_->setTextElideMode(Qt::ElideNone);
  lines_->setMinimumHeight(60);
  lines_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  columns_->setFont(lines_->font());
  columns_->setIndent(3);
  columns_->setForegroundRole(QPalette::PlaceholderText);
  setFixedWidth(lines_->fontMetrics().horizontalAdvance(columns_->text()) +
                lines_->verticalScrollBar()->sizeHint().width() + 8);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(3);
  for (QWidget* part : std::initializer_list<QWidget*>{heading_, preface_, columns_}) column->addWidget(part);
  column->addWidget(lines_, 1);
  column->addWidget(outcome_);

  connect(&playback, &Playback::recording_changed, this, [this] { stale_ = true; });
  connect(&playback, &Playback::changed, this, &SumView::refresh);
  connect(lines_, &QListWidget::itemSelectionChanged, this, [this] {
    if (sum_ && lines_->currentRow() >= 0) playback_.seek(sum_->first_cycle + lines_->currentRow());
  });
}

void SumView::showEvent(QShowEvent* /*event*/) { refresh(); }

void SumView::refresh() {
  if (!isVisible() || !playback_.recording()) return;
  const QSignalBlocker quiet(lines_);
  const auto reached = [this] { return sum_ ? playback_.cycle() - sum_->first_cycle : -1; };
  if (stale_ || !sum_ || sum_->place != playback_.place() || notation_ != playback_.notation() ||
      reached() < 0 || reached() >= lines_->count()) {
    write_out();
  }
  lines_->setCurrentRow(std::max(-1, reached()));
}

void SumView::write_out() {
  const Recording& recording = *playback_.recording();
  const Place place = playback_.place();
  sum_ = cell_sum(recording, playback_.cycle(), place);
  notation_ = playback_.notation();
  stale_ = false;
  heading_->setText(QString("Row %1, column %2").arg(place.row).arg(place.column));
  if (!sum_) {
    preface_->setText("This cell is idle. Click another, or go to another cycle.");
    outcome_->clear();
    return lines_->clear();
  }

  const Formats formats(recording.instruction(sum_->tile.instruction));
  const auto number = [this](Sum value, Format format, int bits, int figures) {
    return qt(number_text(value, format, bits, notation_, figures));
  };
  const auto count = static_cast<int>(sum_->terms.size());
  while (lines_->count() > count) delete lines_->takeItem(count);
  while (lines_->count() < count) lines_->addItem(QString());
  for (int n = 0; n < count; ++n) {
    const CellSum::Term& term = sum_->terms[n];
    lines_->item(n)->setText(line_of(QString::number(n + 1), number(term.left, formats.left, kValueBits, 5),
                                     number(term.top, formats.top, kValueBits, 5),
                                     number(term.sum, formats.sum, kSumBits, 5)));
  }
  preface_->setText(qt(sum_preface(recording, *sum_, notation_)));
  outcome_->setText(qt(sum_outcome(recording, *sum_, notation_)));
}

}  // namespace inkling
