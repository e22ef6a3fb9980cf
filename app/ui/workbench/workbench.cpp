#include "app/ui/workbench/workbench.h"

#include <QStackedWidget>

#include "app/ui/what_if/what_if_page.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/paint.h"
#include "app/ui/workbench/attention_page.h"
#include "app/ui/workbench/product_page.h"
#include "app/ui/workbench/program_page.h"
#include "app/ui/workbench/save_menu.h"

namespace inkling {

using namespace inspection;

namespace {

enum Page { kProduct, kProgram, kDrawing, kAttention, kWhatIf };

bool follows_drawing(int page) { return page == kDrawing || page == kAttention; }

}  // namespace

Workbench::Workbench(Session& session, Settings& settings, Canvas& canvas)
    : inspector_(session),
      board_(session),
      summary_(make_note("summary", true)),
      run_on_board_(make_button("run_on_board", "Run on the Board",
                                "Compare the FPGA with the simulator on this program")),
      message_(make_note("message")),
      use_virtual_board_(make_button("use_virtual_board", "Use the Virtual Board")),
      pages_(new QStackedWidget),
      program_(new ProgramPage(settings)),
      refusal_(make_note("refusal")) {
  auto* product = new ProductPage([this](const QString& text) {
    if (program_->offer(text)) tabs_->button(kProgram)->click();
  });
  for (MachinePage* page :
       std::initializer_list<MachinePage*>{product, program_, new DrawingPage(inspector_)}) {
    pages_->addWidget(page);
    connect(&page->playback(), &Playback::replay_changed, this, [this, page] {
      if (page != pages_->currentWidget()) return;
      board_.forget();
      show_summary();
    });
  }
  pages_->addWidget(new AttentionPage(inspector_, canvas));
  pages_->addWidget(refusal_);
  // Or the dock would scroll as soon as a page had less than its preferred height.
  pages_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
  pages_->setMinimumHeight(program_->minimumSizeHint().height());

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(8, 2, 8, 2);
  column->setSpacing(4);
  column->addLayout(make_top_row());
  column->addWidget(make_message_row());
  column->addWidget(pages_, 1);
  say({}, {});

  // What If is built when it is first wanted.
  connect(
      tabs_->button(kWhatIf), &QAbstractButton::clicked, this,
      [this, &session] {
        auto* page = new WhatIfPage(session);
        picturable(page->findChild<QStackedWidget*>())->setAccessibleName("The plot or table");
        pages_->insertWidget(kWhatIf, page);
      },
      Qt::SingleShotConnection);
  connect(tabs_, &QButtonGroup::idClicked, this, [this] {
    board_.forget();
    show_page();
  });
  connect(&inspector_, &Inspector::changed, this, &Workbench::show_page);
  connect(&board_, &BoardCheck::changed, this, &Workbench::show_verdict);
}

// The pages refer to the inspector, so they go before it does.
Workbench::~Workbench() { delete pages_; }

QLayout* Workbench::make_top_row() {
  auto* row = new QHBoxLayout;
  tabs_ = add_choices(*row, "page", {"A Product", "Program", "Your Drawing", "Attention", "What If"});
  summary_->setFont(scaled(font(), 0.9));
  summary_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  summary_->setFixedHeight(2 * summary_->fontMetrics().lineSpacing());
  connect(run_on_board_, &QToolButton::clicked, this, [this] { run_on_board(false); });
  QMenu* save = add_menu(*make_button("save", "Save", "Save a picture, the trace or a waveform"));
  connect(save, &QMenu::aboutToShow, this, [this, save] {
    fill_save_menu(*save, *pages_->currentWidget(), playback(), [this](const QString& words, bool failed) {
      say(words, failed ? Theme(palette()).bad : Theme(palette()).text);
    });
  });
  row->addWidget(summary_, 1);
  row->addWidget(run_on_board_);
  row->addWidget(save->parentWidget());
  return row;
}

QWidget* Workbench::make_message_row() {
  message_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  connect(use_virtual_board_, &QToolButton::clicked, this, [this] { run_on_board(true); });
  auto* widget = new QWidget;
  auto* row = new QHBoxLayout(widget);
  row->setContentsMargins({});
  row->addWidget(message_, 1);
  row->addWidget(use_virtual_board_);
  return widget;
}

Playback* Workbench::playback() const {
  auto* page = dynamic_cast<MachinePage*>(pages_->widget(tabs_->checkedId()));
  return page ? &page->playback() : nullptr;
}

bool Workbench::wants_whole_window() const { return isVisible() && tabs_->checkedId() == kProgram; }

void Workbench::showEvent(QShowEvent* /*event*/) { show_page(); }

void Workbench::hideEvent(QHideEvent* /*event*/) {
  inspector_.set_active(false);
  board_.release();
  Q_EMIT wish_changed();
}

void Workbench::show_page() {
  if (!isVisible()) return;
  const int page = tabs_->checkedId();
  Q_EMIT wish_changed();
  inspector_.set_active(follows_drawing(page));
  refusal_->setText(inspector_.failure());
  const bool refused = follows_drawing(page) && !inspector_.failure().isEmpty();
  pages_->setCurrentWidget(refused ? refusal_ : pages_->widget(page));
  show_summary();
}

void Workbench::show_summary() {
  const int page = tabs_->checkedId();
  const Playback* shown = playback();
  const bool stale = page == kProgram && !program_->is_current();
  summary_->setText(page == kWhatIf              ? "Estimated from formulas. No machine is simulated."
                    : !shown || !shown->replay() ? QString()
                    : stale                      ? "This is the last program that had no error."
                                                 : qt(shown->replay()->summary()));
  run_on_board_->setEnabled(shown && shown->chip() && !stale);
}

void Workbench::run_on_board(bool virtual_board) {
  const auto replay = playback() ? playback()->chip() : nullptr;
  if (replay) virtual_board ? board_.run_on_virtual_board(replay) : board_.run(replay);
}

void Workbench::show_verdict() {
  using enum BoardCheck::Verdict;
  const Theme theme(palette());
  const BoardCheck::Verdict verdict = board_.verdict();
  say(qt(board_.message()), verdict == kSame ? theme.good : verdict == kRunning ? theme.muted : theme.bad);
  use_virtual_board_->setVisible(board_.offers_virtual_board());
}

void Workbench::say(const QString& words, const QColor& colour) {
  show_in_colour(*message_, words, colour);
  use_virtual_board_->hide();
  message_->parentWidget()->setVisible(!words.isEmpty());
}

}  // namespace inkling
