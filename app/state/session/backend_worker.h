// A backend on a worker's thread. It is created, used and destroyed there.
#pragma once

#include <QObject>
#include <QPointer>
#include <atomic>
#include <mutex>

#include "app/state/worker/worker.h"
#include "backends/registry.h"

namespace inkling {

/// Call it from the thread that made it. Its signal and its replies come on that thread too.
class BackendWorker : public QObject {
  Q_OBJECT

 public:
  BackendWorker(const BackendEntry& entry, const BackendOptions& options);
  /// Cancels the call under way, and waits for the thread.
  ~BackendWorker() override;

  /// Cancels the call under way. The backend adopts the options if it can, and is replaced if not.
  void configure(const BackendOptions& options);

  /// Runs `work(Backend&)` on the thread. Then `done` gets its result in a std::optional, which is empty if
  /// it threw (state() says why) or the options changed meanwhile.
  /// A client has one place in the queue: this replaces its job that is waiting, whose `done` is never
  /// called. Nor is `done` called once the client is destroyed, but `work` may still run, so it must own its
  /// data.
  template <typename Work, typename Done>
  void submit(const QObject* client, const Work& work, const Done& done) {
    auto result = std::make_shared<std::optional<std::invoke_result_t<Work, Backend&>>>();
    enqueue(
        client, [work, result](Backend& backend) { *result = work(backend); },
        [done, result](bool stands) { done(stands ? std::move(*result) : std::nullopt); });
  }

  /// The backend's own name once it exists; until then, its title in the registry.
  const QString& name() const { return name_; }
  const BackendState& state() const { return state_; }

 Q_SIGNALS:
  void state_changed();

 private:
  struct Report {
    int generation = 0;
    QString name;
    BackendState state;
  };

  void enqueue(const QObject* client, std::function<void(Backend&)> work,
               std::function<void(bool stands)> done);
  void show(const Report& report);

  // These run on the worker's thread.
  void take_options(const Job& job);
  Report run(const std::function<void(Backend&)>& work);
  Report report_of(const BackendState& state) const;

  const BackendEntry entry_;
  QString name_;
  BackendState state_;

  // Both threads use these.
  std::mutex mutex_;
  std::optional<BackendOptions> next_options_;
  /// Counts the changes of options. A call that began under earlier ones is cancelled.
  std::atomic<int> generation_ = 0;

  // Only the worker's thread uses these.
  std::unique_ptr<Backend> backend_;
  int backend_generation_ = 0;
  std::string refusal_;  ///< Why there is no backend.

  Worker worker_;
};

}  // namespace inkling
