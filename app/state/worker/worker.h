// The one way to do work in the background. Whatever the work throws comes back, to be shown to the user.
#pragma once

#include <QObject>
#include <QThread>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>

namespace inkling {

/// What work is given, to keep in touch with the thread that submitted it.
class Job {
 public:
  Job(QObject& owner, std::stop_token stop) : owner_(&owner), stop_(std::move(stop)) {}

  /// Long work asks now and then, and returns early.
  bool cancelled() const { return stop_.stop_requested(); }
  /// Runs `news` on the thread that submitted the job, unless the job is cancelled by then.
  void post(std::function<void()> news) const;

 private:
  QObject* owner_;
  std::stop_token stop_;
};

/// A thread with a Qt event loop, which does one job at a time. Call it from the thread that made it.
/// Declare it after all that its work uses, so that it stops first.
class Worker {
 public:
  enum class Priority { kNormal, kLow };
  using OnError = std::function<void(const QString& message)>;

  Worker(const QString& name, OnError on_error, Priority priority = Priority::kNormal);
  /// Cancels, and waits for the work under way to return.
  ~Worker();

  /// Runs `work(const Job&)` on the worker's thread. Then, on this thread, `done` gets what it returned, or
  /// `on_error` what it threw. Each client has one place in the queue: this replaces its job that is still
  /// waiting, of which nothing more is heard.
  template <typename Work, typename Done>
  void submit(Work work, Done done, const void* client = nullptr) {
    enqueue(client, [work = std::move(work), done = std::move(done)](const Job& job) mutable -> Reply {
      using Value = std::invoke_result_t<Work&, const Job&>;
      if constexpr (std::is_void_v<Value>) {
        work(job);
        return done;
      } else {
        return [done, value = std::make_shared<Value>(work(job))]() mutable { done(std::move(*value)); };
      }
    });
  }

  /// Drops the jobs that wait, and asks the one under way to stop. Nothing more is heard of any of them.
  void cancel();
  /// Whether a `done` or an `on_error` is still to come.
  bool busy() const { return unanswered_ > 0; }
  /// Blocks until no work is left, and then calls the `done` or `on_error` of each job.
  void wait();

 private:
  using Reply = std::function<void()>;
  struct Entry {
    const void* client;
    Job job;
    std::function<Reply(const Job&)> work;
  };

  void enqueue(const void* client, std::function<Reply(const Job&)> work);
  void wake();
  void serve();
  Reply attempt(const Entry& entry) const;

  const OnError on_error_;
  std::stop_source stop_;
  int unanswered_ = 0;

  // Both threads use these.
  std::mutex mutex_;
  std::condition_variable rested_;
  std::deque<Entry> waiting_;
  bool working_ = false;

  QThread thread_;
  QObject inbox_;   ///< Lives on the worker's thread, and so takes calls there.
  QObject outbox_;  ///< Takes calls on the thread that made the worker.
};

}  // namespace inkling
