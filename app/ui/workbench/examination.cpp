#include "app/ui/workbench/examination.h"

namespace inkling {

Examination::Examination(const Session& session) : session_(session) {
  rest_.setSingleShot(true);
  rest_.setInterval(std::chrono::milliseconds(100));
  thread_.setMaxThreadCount(1);
  connect(&rest_, &QTimer::timeout, this, &Examination::catch_up);
  connect(&session, &Session::snapshot_sent, this, &Examination::catch_up);
}

void Examination::set_active(bool active) {
  active_ = active;
  catch_up();
}

void Examination::catch_up() {
  if (!active_ || working_ || rest_.isActive()) return;
  const Subject wanted{session_.options().model, session_.options().offload, session_.ink()};
  if (wanted == subject_) return;
  const bool compile = wanted.model != subject_.model || wanted.offload != subject_.offload;
  subject_ = wanted;
  working_ = true;
  thread_.start([this, wanted, compile] {
    if (compile) examiner_ = std::make_unique<Examiner>(wanted.model, wanted.offload);
    const auto inspection = std::make_shared<const Inspection>(examiner_->inspect(wanted.ink));
    QMetaObject::invokeMethod(this, [this, inspection] {
      working_ = false;
      rest_.start();
      Q_EMIT inspected(inspection);
    });
  });
}

}  // namespace inkling
