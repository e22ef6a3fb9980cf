#include "app/ui/window/status_bar.h"

#include <QLabel>

#include "app/ui/widgets/theme.h"

namespace inkling {

StatusBar::StatusBar(const Session& session) : session_(session), backend_(new QLabel), latency_(new QLabel) {
  setSizeGripEnabled(false);
  setContentsMargins(8, 0, 10, 2);
  backend_->setObjectName("backend");
  backend_->setTextFormat(Qt::PlainText);
  latency_->setObjectName("latency");
  latency_->setForegroundRole(QPalette::PlaceholderText);
  latency_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  latency_->setToolTip(
      "A pass is one run of the network; a completion is up to five, and the search for suggestions.\n"
      "Measured time is by the clock. Modelled time is from the chip's cycles and the bytes on the wire.");
  addPermanentWidget(backend_);
  addPermanentWidget(latency_, 1);

  pace_.setSingleShot(true);
  pace_.setInterval(std::chrono::milliseconds(100));
  connect(&pace_, &QTimer::timeout, this, [this] { latency_->setText(newest_latency_); });
  connect(&session, &Session::completed, this, [this](const Result& result) {
    if (result.naming) newest_latency_ = " ·  " + latency_text(result);
    if (!pace_.isActive()) pace_.start();
  });
  connect(&session, &Session::state_changed, this, &StatusBar::show_state);
  show_state();
}

void StatusBar::show_state() {
  using enum BackendState::Phase;
  const BackendState& state = session_.worker().state();
  const char* phase = state.phase == kConnecting ? ": connecting…" : state.phase == kFailed ? ": failed" : "";
  backend_->setText(session_.worker().name() + phase);
  backend_->setToolTip(state.detail.empty() ? QString()
                                            : plain_tool_tip(QString::fromStdString(state.detail)));
  if (state.phase == kReady && session_.result()) return;
  newest_latency_.clear();
  latency_->clear();
}

}  // namespace inkling
