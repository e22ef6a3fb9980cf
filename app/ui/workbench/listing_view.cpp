#include "app/ui/workbench/listing_view.h"

#include <QHeaderView>
#include <QKeyEvent>

#include "app/ui/widgets/icons.h"
#include "app/ui/widgets/paint.h"
#include "core/tpu/text/disassembler.h"

namespace inkling {

using namespace inspection;

ListingView::ListingView(Playback& playback, bool notes_first)
    : playback_(playback), notes_first_(notes_first) {
  setAccessibleName("The listing");
  setFont(scaled(font(), 0.85));
  setColumnCount(kSecondText + 1);
  setHeaderHidden(true);
  setRootIsDecorated(false);
  setUniformRowHeights(true);
  setFrameShape(QFrame::NoFrame);
  setSelectionMode(NoSelection);
  setIconSize({8, 8});
  header()->setMinimumSectionSize(1);
  setColumnWidth(kAddress, fontMetrics().horizontalAdvance("000") + 22);
  setColumnWidth(kState, fontMetrics().horizontalAdvance("vector") + 8);
  setColumnHidden(kState, notes_first);  // Its narrow column has room only for the colours.
  connect(&playback, &Playback::replay_changed, this, &ListingView::list_instructions);
  connect(&playback, &Playback::changed, this, &ListingView::refresh);
  connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item, int column) {
    column == kAddress ? playback_.toggle_breakpoint(traced(item).address)
                       : playback_.seek(traced(item).first_cycle);
  });
}

const tpu::TracedInstruction& ListingView::traced(QTreeWidgetItem* item) const {
  return listed_->recording().trace().instructions[indexOfTopLevelItem(item)];
}

void ListingView::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Space || !currentItem()) return QTreeWidget::keyPressEvent(event);
  playback_.toggle_breakpoint(traced(currentItem()).address);
}

/// Another drawing has the same instructions, and the list then keeps its place.
void ListingView::list_instructions() {
  const auto before = std::exchange(listed_, playback_.chip());
  if (before && listed_ && before->image() == listed_->image() &&
      before->recording().name() == listed_->recording().name())
    return;
  clear();
  shown_cycle_ = -1;
  if (!listed_) return;
  for (const tpu::TracedInstruction& each : listed_->recording().trace().instructions) {
    const QString note = qt(tpu::Note{.name = each.note.name, .part = each.note.part}.text());
    const QString text = qt(disassemble(each.instruction));
    auto* item = new QTreeWidgetItem(
        this, {QString::number(each.address), "", notes_first_ ? note : text, notes_first_ ? text : note});
    item->setToolTip(kAddress, "Click to set or clear a breakpoint");
    item->setToolTip(kFirstText, plain_tool_tip(qt(each.note.text()) + ": " + text));
  }
  resizeColumnToContents(kFirstText);
  resizeColumnToContents(kSecondText);
}

void ListingView::refresh() {
  if (!listed_) return;
  const Theme theme(palette());
  const int cycle = playback_.cycle();
  const tpu::Trace& trace = listed_->recording().trace();
  const tpu::Activity& now = trace.cycles[cycle];
  const auto next =
      std::ranges::upper_bound(trace.instructions, cycle, {}, &tpu::TracedInstruction::first_cycle);
  const bool moved = std::exchange(shown_cycle_, cycle) != cycle;
  for (int row = 0; const tpu::TracedInstruction& each : trace.instructions) {
    QTreeWidgetItem& item = *topLevelItem(row++);
    const bool at_work = each.first_cycle <= cycle && cycle < each.end_cycle;
    const bool in_vector = each.address == now.vector;
    const bool is_next = next != trace.instructions.end() && next->address == each.address;
    const char* unit = in_vector                                         ? "vector"
                       : each.instruction.opcode == tpu::Opcode::kMatmul ? "array"
                                                                         : "done";
    item.setText(kState, at_work ? unit : is_next ? "next" : "");
    const QColor hue = colour_of(in_vector ? Hue::kGreen : Hue::kBlue, theme);
    for (int column = 0; column < columnCount(); ++column)
      item.setBackground(column, at_work ? QBrush(mixed(theme.card, hue, 0.3)) : QBrush());
    if (const bool stops = playback_.breakpoints().contains(each.address);
        stops == item.icon(kAddress).isNull())
      item.setIcon(kAddress, stops ? make_swatch(theme.bad) : QIcon());
    if (moved && (is_next || each.address == now.charged)) scrollToItem(&item);
  }
}

}  // namespace inkling
