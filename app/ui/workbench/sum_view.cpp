#include "app/ui/workbench/sum_view.h"

#include <QListWidget>

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/paint.h"

namespace inkling {

using namespace inspection;

SumView::SumView(Playback& playback)
    : playback_(playback),
      heading_(make_heading({})),
      preface_(make_note("preface", true)),
      lines_(new QListWidget),
      outcome_(make_note("outcome")) {
  setAccessibleName("The cell's sum");
  const QFont small = scaled(font(), 0.85);
  for (QLabel* note : {preface_, outcome_}) {
    note->setFont(small);
    note->setFixedHeight(2 * QFontMetrics(small).lineSpacing());  // So that the list keeps its place.
  }
  lines_->setObjectName("terms");
  lines_->setAccessibleName("The sum, term by term");
  lines_->setToolTip(
      "The marked operands are in the cell now. On our chip their product joins the sum two clocks later.\n"
      "Click a line to go to its cycle.");
  lines_->setFont(monospaced(font(), 0.85));
  lines_->setFrameShape(QFrame::NoFrame);
  lines_->setUniformItemSizes(true);
  lines_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  lines_->setTextElideMode(Qt::ElideNone);
  lines_->setMinimumHeight(4 * lines_->fontMetrics().height());
  lines_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(2);
  column->addWidget(heading_);
  column->addWidget(preface_);
  column->addWidget(lines_, 1);
  column->addWidget(outcome_);

  connect(&playback, &Playback::changed, this, &SumView::refresh);
  connect(lines_, &QListWidget::itemSelectionChanged, this, [this] {
    if (sum_ && lines_->currentRow() >= 0) playback_.seek(sum_->first_cycle + lines_->currentRow());
  });
}

void SumView::showEvent(QShowEvent* /*event*/) { refresh(); }

void SumView::refresh() {
  if (!isVisible()) return;
  const QSignalBlocker quiet(lines_);
  const Place place = playback_.place();
  const Notation notation = playback_.notation();
  sum_ = playback_.replay() ? playback_.replay()->sum(playback_.cycle(), place, notation) : std::nullopt;
  heading_->setText(QString("The sum in row %1, column %2").arg(place.row).arg(place.column));
  preface_->setText(sum_ ? qt(sum_->preface) : "This cell has no work.");
  outcome_->clear();
  if (!sum_) return lines_->clear();

  const auto count = static_cast<int>(sum_->terms.size());
  while (lines_->count() > count) delete lines_->takeItem(count);
  while (lines_->count() < count) lines_->addItem(QString());
  const int in_cell = playback_.cycle() - sum_->first_cycle;
  const auto text = [&](const Number& number) { return qt(number_text(number, notation, 5)); };
  const int width = playback_.scene().array.short_numbers ? 4 : 7;
  for (int n = 0; n < count; ++n) {
    const auto& [left, top, sum] = sum_->terms[n];
    const QString total = n <= in_cell - sum_->latency ? "→ " + text(sum)
                          : n <= in_cell               ? "  on its way"
                                                       : "";
    QListWidgetItem& item = *lines_->item(n);
    item.setText(
        QString("%1 %2 × %3 %4").arg(n + 1, 3).arg(text(left), width).arg(text(top), width).arg(total));
    item.setForeground(left.padding || top.padding ? palette().placeholderText() : QBrush());
  }
  lines_->setCurrentRow(in_cell >= 0 && in_cell < count ? in_cell : -1);
  if (in_cell < 0) lines_->scrollToTop();
  if (in_cell - sum_->latency >= count - 1) outcome_->setText(qt(sum_->outcome));
}

}  // namespace inkling
