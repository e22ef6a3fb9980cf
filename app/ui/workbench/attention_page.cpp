#include "app/ui/workbench/attention_page.h"

#include <QGridLayout>
#include <numeric>

#include "app/state/session/text.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/workbench/attention_views.h"
#include "app/ui/workbench/save_menu.h"

namespace inkling {
namespace {

QString error_text(const tpu::AttentionMap& map) {
  float total = 0;
  float worst = 0;
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      const float error = std::abs(map.table[row][column] - map.exact[row][column]);
      total += error;
      worst = std::max(worst, error);
    }
  }
  return qt("The chip has no divider and no exp: it looks both up in tables. Here its shares are off by " +
            text::fixed(total / kCells, 5) + " on average, and by " + text::fixed(worst, 5) + " at worst.");
}

QString row_text(const tpu::AttentionMap& map, int row) {
  std::array<int, kSide> others{};
  std::iota(others.begin(), others.end(), 0);
  std::ranges::stable_sort(others, std::greater(), [&](int other) { return map.table[row][other]; });
  QStringList parts;
  for (const int other : std::span(others).first(3)) {
    parts << QString("row %1: %2 (exact %3)")
                 .arg(other)
                 .arg(map.table[row][other], 0, 'f', 4)
                 .arg(map.exact[row][other], 0, 'f', 4);
  }
  return QString("In layer %1, head %2, row %3 looks most at\n")
             .arg(map.layer + 1)
             .arg(map.head + 1)
             .arg(row) +
         parts.join(",   ");
}

}  // namespace

AttentionPage::AttentionPage(const inspection::Inspector& inspector, Canvas& canvas)
    : inspector_(inspector),
      grid_(new QGridLayout),
      heads_(new QButtonGroup(this)),
      view_(new HeadView),
      looked_at_(make_note("looked_at")),
      error_(make_note("softmax_error", true)),
      marks_(new RowMarks(canvas, [this](int row) {
        if (row != view_->attention().row) view_->set_row(row);
      })) {
  grid_->setSpacing(2);
  auto* top = new QHBoxLayout;
  top->setSpacing(16);
  top->addLayout(grid_);
  top->addWidget(
      make_note("about", true,
                "Each row of your drawing is a token. A head gives every row a share of every other "
                "row's values, and the shares add up to 1.\n\nPoint at a row, here or on the grid."),
      1);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addLayout(top);
  column->addWidget(picturable(view_), 1);
  column->addWidget(looked_at_);
  column->addWidget(error_);
  connect(&inspector, &inspection::Inspector::changed, this, &AttentionPage::refresh);
  connect(heads_, &QButtonGroup::idClicked, this, &AttentionPage::refresh);
  connect(view_, &HeadView::row_changed, this, &AttentionPage::show_row);
}

AttentionPage::~AttentionPage() { delete marks_.data(); }

void AttentionPage::showEvent(QShowEvent* /*event*/) {
  if (marks_) marks_->set_listening(true);
  refresh();
}

void AttentionPage::hideEvent(QHideEvent* /*event*/) {
  if (!marks_) return;
  marks_->set_listening(false);
  marks_->show_row({});
}

void AttentionPage::lay_out_heads() {
  const auto [layers, heads] = laid_out_for_;
  while (const std::unique_ptr<QLayoutItem> item{grid_->takeAt(0)}) delete item->widget();
  for (int head = 0; head < heads; ++head)
    grid_->addWidget(make_heading(QString("Head %1").arg(head + 1)), 0, 1 + head, Qt::AlignCenter);
  for (int layer = 0; layer < layers; ++layer) {
    grid_->addWidget(make_heading(QString("Layer %1 ").arg(layer + 1)), 1 + layer, 0);
    for (int head = 0; head < heads; ++head) {
      auto* button = new HeadButton;
      heads_->addButton(button, layer * heads + head);
      grid_->addWidget(button, 1 + layer, 1 + head);
    }
  }
  heads_->button(0)->setChecked(true);
}

void AttentionPage::refresh() {
  const auto& maps = inspector_.attention();
  if (!isVisible() || maps.empty()) return;
  const std::pair size(maps.back().layer + 1, maps.back().head + 1);
  if (std::exchange(laid_out_for_, size) != size) lay_out_heads();
  for (int n = 0; n < std::ssize(maps); ++n) static_cast<HeadButton*>(heads_->button(n))->set_map(maps[n]);
  view_->set(inspector_.ink(), maps[heads_->checkedId()]);
  error_->setText(error_text(maps[heads_->checkedId()]));
}

void AttentionPage::show_row() {
  looked_at_->setText(row_text(view_->map(), view_->attention().row));
  if (marks_)
    marks_->show_row(view_->pointed_at() && isVisible() ? std::optional(view_->attention()) : std::nullopt);
}

}  // namespace inkling
