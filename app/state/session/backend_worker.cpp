#include "app/state/session/backend_worker.h"

namespace inkling {

using Phase = BackendState::Phase;

BackendWorker::BackendWorker(const BackendEntry& entry, const BackendOptions& options)
    : entry_(entry), worker_(QString::fromUtf8(entry.id), [this](const QString& message) {
        show({generation_, name_, {Phase::kFailed, message.toStdString()}});
      }) {
  configure(options);
}

BackendWorker::~BackendWorker() {
  ++generation_;
  worker_.cancel();
  worker_.submit([this](const Job&) { backend_.reset(); }, [] {});
  worker_.wait();
}

void BackendWorker::configure(const BackendOptions& options) {
  {
    const std::lock_guard lock(mutex_);
    next_options_ = options;
    ++generation_;
  }
  worker_.submit([this](const Job& job) { take_options(job); }, [] {}, this);
  name_ = QString::fromUtf8(entry_.title);
  state_ = {Phase::kConnecting, {}};
  Q_EMIT state_changed();
}

void BackendWorker::enqueue(const QObject* client, std::function<void(Backend&)> work,
                            std::function<void(bool stands)> done) {
  worker_.submit(
      [this, work = std::move(work)](const Job& job) {
        take_options(job);  // Work that was waiting when they were given comes first in the queue.
        return run(work);
      },
      [this, alive = QPointer(client), done = std::move(done)](const Report& report) {
        const QPointer self(this);  // `done` may let go of this worker.
        if (alive) done(report.generation == generation_);
        if (self) show(report);
      },
      client);
}

void BackendWorker::show(const Report& report) {
  const auto& [generation, name, state] = report;
  const bool same = name == name_ && state.phase == state_.phase && state.detail == state_.detail;
  if (same || generation != generation_) return;
  name_ = name;
  state_ = state;
  Q_EMIT state_changed();
}

void BackendWorker::take_options(const Job& job) {
  std::unique_lock lock(mutex_);
  std::optional<BackendOptions> options = std::exchange(next_options_, std::nullopt);
  if (!options) return;
  backend_generation_ = generation_;
  lock.unlock();

  const auto tell = [this, job](const BackendState& state) {
    job.post([this, report = report_of(state)] { show(report); });
  };
  options->on_state = tell;
  options->cancelled = [this, job] { return job.cancelled() || backend_generation_ != generation_; };
  try {
    if (!backend_ || !backend_->adopt(*options)) {
      backend_.reset();  // Its port must be free first.
      backend_ = entry_.create(*options);
    }
    tell(backend_->state());
  } catch (const std::exception& error) {
    backend_.reset();
    refusal_ = error.what();
    tell({Phase::kFailed, refusal_});
  }
}

BackendWorker::Report BackendWorker::run(const std::function<void(Backend&)>& work) {
  if (!backend_) return report_of({Phase::kFailed, refusal_});
  try {
    work(*backend_);
  } catch (const std::exception& error) {
    if (backend_->state().phase != Phase::kFailed) return report_of({Phase::kFailed, error.what()});
  }
  return report_of(backend_->state());
}

BackendWorker::Report BackendWorker::report_of(const BackendState& state) const {
  const QString name = backend_ ? QString::fromStdString(backend_->name()) : QString::fromUtf8(entry_.title);
  return {backend_generation_, name, state};
}

}  // namespace inkling
