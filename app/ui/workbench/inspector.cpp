#include "app/ui/workbench/inspector.h"

#include <QStackedWidget>

#include "app/state/session/text.h"
#include "app/ui/what_if/what_if_page.h"
#include "app/ui/widgets/controls.h"
#include "app/ui/widgets/paint.h"
#include "app/ui/workbench/array_view.h"
#include "app/ui/workbench/attention_page.h"
#include "app/ui/workbench/sum_view.h"
#include "app/ui/workbench/timeline.h"
#include "app/ui/workbench/transport.h"

namespace inkling {
namespace {

enum Page { kArray, kAttention, kWhatIf };

QString summary_of(const Inspection& inspection, const Recording& recording) {
  std::string words = (inspection.ink.empty() ? "An empty grid: " : "Your drawing: ") +
                      text::count(recording.cycles()) + " cycles, " +
                      text::duration(Cycles{recording.cycles()}) + " modelled, " +
                      text::fixed(100 * recording.utilisation(), 1) + "% of the array in use";
  if (const int lost = recording.trace().saturations) words += ", " + text::count(lost) + " saturated";
  return qt(words);
}

}  // namespace

Inspector::Inspector(const Session& session, Canvas& canvas)
    : examination_(session),
      summary_(make_note("summary", true)),
      pages_(new QStackedWidget),
      attention_(new AttentionPage(canvas)),
      what_if_(new WhatIfPage(session)),
      refusal_(make_note("refusal")) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(8, 2, 10, 2);
  auto* top = new QHBoxLayout;
  column->addLayout(top);
  tabs_ = add_choices(*top, "page", {"The Array", "Attention", "What If"});
  summary_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  summary_->setWordWrap(false);
  top->addWidget(summary_, 1);
  for (QWidget* page : std::initializer_list<QWidget*>{make_array_page(), attention_, what_if_, refusal_})
    pages_->addWidget(page);
  column->addWidget(pages_, 1);

  connect(tabs_, &QButtonGroup::idClicked, this, &Inspector::show_page);
  connect(&playback_, &Playback::recording_changed, this, &Inspector::show_page);
  connect(&examination_, &Examination::inspected, this, &Inspector::receive);
}

// The pages refer to the playback, so they go before it does.
Inspector::~Inspector() { delete pages_; }

QWidget* Inspector::make_array_page() {
  auto* page = new QWidget;
  auto* middle = new QHBoxLayout;
  middle->addWidget(new ArrayView(playback_), 1);
  middle->addWidget(new SumView(playback_));
  auto* column = new QVBoxLayout(page);
  column->setContentsMargins({});
  column->addLayout(middle, 1);
  column->addWidget(new Transport(playback_, *page));
  column->addWidget(new Timeline(playback_));
  return page;
}

void Inspector::showEvent(QShowEvent* /*event*/) { examination_.set_active(true); }

void Inspector::hideEvent(QHideEvent* /*event*/) {
  examination_.set_active(false);
  playback_.set_playing(false);
}

void Inspector::receive(const std::shared_ptr<const Inspection>& inspection) {
  refusal_->setText(qt(inspection->refusal));
  attention_->set_inspection(inspection);
  playback_.set_inspection(inspection);
}

void Inspector::show_page() {
  const int page = tabs_->checkedId();
  const Recording* recording = playback_.recording();
  const bool refused = playback_.inspection() && !recording && page != kWhatIf;
  pages_->setCurrentWidget(refused ? refusal_ : pages_->widget(page));
  if (page != kArray) playback_.set_playing(false);
  summary_->setText(page == kWhatIf ? "Estimated from formulas. No machine is simulated."
                    : recording     ? summary_of(*playback_.inspection(), *recording)
                                    : QString());
}

}  // namespace inkling
