#include "app/ui/workbench/memory_view.h"

#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/paint.h"

namespace inkling {

using namespace inspection;

namespace {

constexpr int kMostOpenRows = 26;

}  // namespace

MemoryView::MemoryView(Playback& playback) : playback_(playback) {
  setFont(scaled(font(), 0.85));
  setAccessibleName("The memory");
  setToolTip("Blue is being read, and green is being written. Click a name to keep its matrix open.");
  setFrameShape(QFrame::NoFrame);
  setFocusPolicy(Qt::NoFocus);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setWidgetResizable(true);
  setWidget(new QWidget);
  column_ = new QVBoxLayout(widget());
  column_->setContentsMargins({});
  column_->setSpacing(3);
  column_->addStretch(1);
  connect(&playback, &Playback::changed, this, &MemoryView::refresh);
}

void MemoryView::showEvent(QShowEvent* /*event*/) { refresh(); }

void MemoryView::refresh() {
  if (!isVisible()) return;
  const std::vector<MatrixScene>& matrices = playback_.scene().matrices;
  const bool moved = std::exchange(shown_cycle_, playback_.cycle()) != playback_.cycle();
  int rows = 0;
  for (const MatrixScene& matrix : matrices) rows += 1 + std::min(matrix.rows, tpu::kLanes);
  while (matrices_.size() < matrices.size()) {
    const auto index = static_cast<int>(matrices_.size());
    column_->insertWidget(index, matrices_.emplace_back(new MatrixView(playback_, index)));
  }
  QWidget* lit = nullptr;
  for (std::size_t n = 0; n < matrices_.size(); ++n) {
    matrices_[n]->setVisible(n < matrices.size());
    if (n >= matrices.size()) continue;
    matrices_[n]->refresh(rows > kMostOpenRows && !matrices[n].in_use && !matrices[n].lit);
    if (matrices[n].lit) lit = matrices_[n];
  }
  if (lit && moved) ensureWidgetVisible(lit, 0, 0);
}

}  // namespace inkling
