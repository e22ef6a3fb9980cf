#include "app/state/session/backend_worker.h"

#include <QScopedValueRollback>
#include <algorithm>

namespace inkling {

using Phase = BackendState::Phase;

BackendWorker::BackendWorker(const BackendEntry& entry, const BackendOptions& options) : entry_(entry) {
  thread_.setObjectName(QString::fromUtf8(entry.id));
  mailbox_.moveToThread(&thread_);
  connect(
      &thread_, &QThread::finished, &mailbox_, [this] { backend_.reset(); }, Qt::DirectConnection);
  configure(options);
  thread_.start();
}

BackendWorker::~BackendWorker() {
  {
    const std::lock_guard lock(mutex_);
    waiting_.clear();
    next_options_.reset();
    ++generation_;
  }
  thread_.quit();
  thread_.wait();
}

void BackendWorker::configure(const BackendOptions& options) {
  {
    const std::lock_guard lock(mutex_);
    next_options_ = options;
    ++generation_;
  }
  wake();
  name_ = QString::fromUtf8(entry_.title);
  state_ = {Phase::kConnecting, {}};
  Q_EMIT state_changed();
}

void BackendWorker::enqueue(Job job) {
  {
    const std::lock_guard lock(mutex_);
    const auto place = std::ranges::find(waiting_, job.client, &Job::client);
    if (place != waiting_.end()) {
      *place = std::move(job);
      return;
    }
    waiting_.push_back(std::move(job));
  }
  wake();
}

void BackendWorker::wake() {
  QMetaObject::invokeMethod(
      &mailbox_, [this] { serve(); }, Qt::QueuedConnection);
}

/// Does one thing and returns to the event loop, so that the backend's own timers get their turn.
void BackendWorker::serve() {
  if (serving_) return;  // A backend that waits in an event loop of its own must not be entered again.
  const QScopedValueRollback serving(serving_, true);
  std::unique_lock lock(mutex_);
  if (const auto options = std::exchange(next_options_, std::nullopt)) {
    const int generation = generation_;
    lock.unlock();
    replace_backend(*options, generation);
  } else if (!waiting_.empty()) {
    Job job = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    run(std::move(job));
  } else {
    return;
  }
  lock.lock();
  if (next_options_ || !waiting_.empty()) wake();
}

void BackendWorker::replace_backend(BackendOptions options, int generation) {
  backend_.reset();
  backend_generation_ = generation;
  options.on_state = [this](const BackendState& state) { report(state); };
  options.cancelled = [this, generation] { return generation != generation_; };
  try {
    backend_ = entry_.create(options);
    report(backend_->state());
  } catch (const std::exception& error) {
    report({Phase::kFailed, error.what()});
  }
}

void BackendWorker::run(Job job) {
  std::optional<BackendState> state;
  if (backend_) {
    try {
      job.work(*backend_);
      state = backend_->state();
    } catch (const std::exception& error) {
      state = backend_->state();
      if (state->phase != Phase::kFailed) state = {Phase::kFailed, error.what()};
    }
  }
  QMetaObject::invokeMethod(this, [this, job = std::move(job), generation = backend_generation_] {
    if (job.client) job.done(generation == generation_);
  });
  if (state) report(*state);
}

void BackendWorker::report(const BackendState& state) {
  const QString name = backend_ ? QString::fromStdString(backend_->name()) : QString::fromUtf8(entry_.title);
  QMetaObject::invokeMethod(this, [this, state, name, generation = backend_generation_] {
    const bool same = name == name_ && state.phase == state_.phase && state.detail == state_.detail;
    if (same || generation != generation_) return;
    name_ = name;
    state_ = state;
    Q_EMIT state_changed();
  });
}

}  // namespace inkling
