#include "app/state/inspection/inspector.h"

#include "backends/systolic/driver.h"

namespace inkling::inspection {

Inspector::Inspector(const Session& session)
    : session_(session), worker_("inspector", [this](const QString& why) { show({}, {}, why); }) {
  rest_.setSingleShot(true);
  rest_.setInterval(std::chrono::milliseconds(100));
  connect(&rest_, &QTimer::timeout, this, &Inspector::catch_up);
  connect(&session, &Session::snapshot_sent, this, &Inspector::catch_up);
}

Inspector::~Inspector() = default;

void Inspector::set_active(bool active) {
  active_ = active;
  catch_up();
}

void Inspector::catch_up() {
  if (!active_ || worker_.busy() || rest_.isActive()) return;
  const Snapshot& snapshot = session_.snapshot();
  const Subject wanted{session_.options().model, session_.options().offload, snapshot.ink,
                       snapshot.query().pen};
  if (wanted == subject_) return;
  const bool compile =
      wanted.model != subject_.model || wanted.offload != subject_.offload || !failure_.isEmpty();
  subject_ = wanted;
  worker_.submit(
      [this, wanted, compile](const Job& /*job*/) {
        if (compile) driver_ = std::make_unique<tpu::Driver>(wanted.model, wanted.offload);
        tpu::Recorder recorder(driver_->image());
        const Query query{.ink = wanted.ink, .hint = {}, .pen = wanted.pen};
        Prediction prediction;
        driver_->predict(recorder, {}, {&query, 1}, {&prediction, 1});
        auto attention = tpu::attention_maps(recorder.recordings(), wanted.model->config().heads);
        Replays replays;
        for (tpu::Recording& recording : std::move(recorder).recordings())
          replays.push_back(std::make_shared<ChipReplay>(driver_->image(), std::move(recording)));
        return std::pair(std::move(replays), std::move(attention));
      },
      [this](auto found) { show(std::move(found.first), std::move(found.second), {}); });
}

void Inspector::show(Replays replays, std::vector<tpu::AttentionMap> attention, const QString& failure) {
  ink_ = subject_.ink;
  replays_ = std::move(replays);
  attention_ = std::move(attention);
  failure_ = failure;
  rest_.start();
  Q_EMIT changed();
}

}  // namespace inkling::inspection
