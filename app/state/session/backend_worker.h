// A backend on a thread of its own, with a Qt event loop. It is created, used and destroyed there.
#pragma once

#include <QObject>
#include <QPointer>
#include <QThread>
#include <atomic>
#include <deque>
#include <mutex>

#include "backends/registry.h"

namespace inkling {

/// Call it from the thread that made it. Its signal and its replies come on that thread too.
class BackendWorker : public QObject {
  Q_OBJECT

 public:
  BackendWorker(const BackendEntry& entry, const BackendOptions& options);
  /// Cancels the call under way, and waits for the thread.
  ~BackendWorker() override;

  /// Replaces the backend. The old one is destroyed first, so that its port is free.
  void configure(const BackendOptions& options);

  /// Runs `work(Backend&)` on the thread. Then `done` gets its result in a std::optional, which is empty if
  /// it threw (state() says why) or the backend was replaced meanwhile.
  /// A client has one place in the queue: this replaces its job that is waiting, whose `done` is never
  /// called. Nor is `done` called once the client is destroyed, but `work` may still run, so it must own its
  /// data.
  template <typename Work, typename Done>
  void submit(const QObject* client, const Work& work, const Done& done) {
    auto result = std::make_shared<std::optional<std::invoke_result_t<Work, Backend&>>>();
    enqueue({.client = client,
             .work = [work, result](Backend& backend) { *result = work(backend); },
             .done = [done, result](bool stands) { done(stands ? std::move(*result) : std::nullopt); }});
  }

  /// The backend's own name once it exists; until then, its title in the registry.
  const QString& name() const { return name_; }
  const BackendState& state() const { return state_; }

 Q_SIGNALS:
  void state_changed();

 private:
  struct Job {
    QPointer<const QObject> client;
    std::function<void(Backend&)> work;
    std::function<void(bool stands)> done;
  };

  void enqueue(Job job);
  void wake();

  // These run on the worker's thread.
  void serve();
  void replace_backend(BackendOptions options, int generation);
  void run(Job job);
  void report(const BackendState& state);

  const BackendEntry entry_;
  QString name_;
  BackendState state_;

  // Both threads use these.
  std::mutex mutex_;
  std::deque<Job> waiting_;
  std::optional<BackendOptions> next_options_;
  std::atomic<int> generation_ =
      0;  ///< Each backend has a number. One that is no longer wanted is cancelled.

  // Only the worker's thread uses these.
  std::unique_ptr<Backend> backend_;
  int backend_generation_ = 0;
  bool serving_ = false;

  QThread thread_;
  QObject mailbox_;  ///< Lives on the thread, and so takes calls there.
};

}  // namespace inkling
