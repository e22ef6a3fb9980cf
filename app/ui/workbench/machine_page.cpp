#include "app/ui/workbench/machine_page.h"

#include <QKeyEvent>
#include <QShortcut>

#include "app/ui/widgets/controls.h"
#include "app/ui/workbench/array_view.h"
#include "app/ui/workbench/listing_view.h"
#include "app/ui/workbench/memory_view.h"
#include "app/ui/workbench/save_menu.h"
#include "app/ui/workbench/sum_view.h"
#include "app/ui/workbench/timeline.h"
#include "app/ui/workbench/transport.h"
#include "app/ui/workbench/vector_view.h"

namespace inkling {

using namespace inspection;

MachinePage::MachinePage(Subject subject) : subject_(subject) { setChildrenCollapsible(false); }

// The views refer to the playback, so they go before it does.
MachinePage::~MachinePage() {
  while (count() > 0) delete widget(0);
}

QVBoxLayout* MachinePage::make_column(QWidget& widget) {
  auto* column = new QVBoxLayout(&widget);
  column->setContentsMargins({});
  column->setSpacing(4);
  return column;
}

void MachinePage::add_column(QWidget* column, int width, int stretch) {
  addWidget(column);
  columns_.emplace_back(width * fontMetrics().height() / 14, stretch);
}

void MachinePage::add_array(bool with_vector_unit) {
  auto* middle = new QWidget;
  QVBoxLayout* column = make_column(*middle);
  column->addWidget(picturable(new ArrayView(playback_)), 1);
  if (with_vector_unit) column->addWidget(picturable(new VectorView(playback_)));
  column->addWidget(new Transport(playback_));
  column->addWidget(picturable(new Timeline(playback_)));
  add_column(middle, 560, 6);
}

void MachinePage::add_memory() {
  auto* right = new QWidget;
  QVBoxLayout* column = make_column(*right);
  column->addWidget(picturable(new MemoryView(playback_)), 7);
  column->addWidget(picturable(new SumView(playback_)), 3);
  add_column(right, 250, 4);
}

QWidget* MachinePage::make_listing(bool notes_first) {
  QComboBox* programs = make_combo("program", "The program");
  programs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  connect(programs, &QComboBox::activated, &playback_, &Playback::set_program);
  connect(&playback_, &Playback::replay_changed, programs, [this, programs] {
    programs->clear();
    for (const auto& replay : playback_.replays())
      programs->addItem(qt(dynamic_cast<const ChipReplay&>(*replay).recording().name()));
    programs->setCurrentIndex(playback_.program());
    programs->setVisible(programs->count() > 1);
  });
  auto* listing = new QWidget;
  QVBoxLayout* column = make_column(*listing);
  column->addWidget(programs);
  column->addWidget(picturable(new ListingView(playback_, notes_first)), 1);
  programs->hide();
  return listing;
}

bool MachinePage::event(QEvent* event) {
  if (event->type() != QEvent::ShortcutOverride || subject_ == Subject::kDrawing)
    return QSplitter::event(event);
  const auto& press = static_cast<const QKeyEvent&>(*event);
  const bool for_window = (press.key() >= Qt::Key_F1 && press.key() <= Qt::Key_F35) ||
                          press.modifiers().testFlag(Qt::AltModifier) ||
                          press.keyCombination() == (Qt::CTRL | Qt::Key_Q);
  const bool for_transport = std::ranges::any_of(findChildren<QShortcut*>(), [&](const QShortcut* shortcut) {
    return shortcut->key() == QKeySequence(press.key());
  });
  event->setAccepted(!for_window && !for_transport);
  return true;
}

void MachinePage::hideEvent(QHideEvent* /*event*/) { playback_.set_playing(false); }

void MachinePage::resizeEvent(QResizeEvent* event) {
  QSplitter::resizeEvent(event);
  if (event->oldSize().width() == width()) return;
  int spare = width();
  int shares = 0;
  for (const auto& [wanted, stretch] : columns_) {
    spare -= wanted + handleWidth();
    shares += stretch;
  }
  QList<int> widths;
  for (const auto& [wanted, stretch] : columns_) widths << wanted + std::max(0, spare) * stretch / shares;
  setSizes(widths);
}

DrawingPage::DrawingPage(const Inspector& inspector) : MachinePage(Subject::kDrawing) {
  add_column(make_listing(true), 170, 2);
  add_array(true);
  add_memory();
  connect(&inspector, &Inspector::changed, this,
          [this, &inspector] { playback().set_replays(inspector.replays()); });
}

}  // namespace inkling
