#include "app/state/worker/worker.h"

#include <QCoreApplication>
#include <QEvent>
#include <algorithm>

#ifdef __linux__
#include <unistd.h>
#endif

namespace inkling {
namespace {

/// Lets drawing go first. Qt's thread priorities do nothing on Linux, where this holds for the calling thread
/// alone, and for those that it starts.
void give_way() {
#ifdef __linux__
  [[maybe_unused]] const int niceness = nice(5);
#else
  QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

}  // namespace

void Job::post(std::function<void()> news) const {
  QMetaObject::invokeMethod(
      owner_,
      [stop = stop_, news = std::move(news)] {
        if (!stop.stop_requested()) news();
      },
      Qt::QueuedConnection);
}

Worker::Worker(const QString& name, OnError on_error, Priority priority) : on_error_(std::move(on_error)) {
  thread_.setObjectName(name);
  inbox_.moveToThread(&thread_);
  if (priority == Priority::kLow) QMetaObject::invokeMethod(&inbox_, give_way, Qt::QueuedConnection);
  thread_.start();
}

Worker::~Worker() {
  cancel();
  thread_.quit();
  thread_.wait();
}

void Worker::cancel() {
  std::exchange(stop_, std::stop_source()).request_stop();
  unanswered_ = 0;
  const std::lock_guard lock(mutex_);
  waiting_.clear();
}

void Worker::wait() {
  {
    std::unique_lock lock(mutex_);
    rested_.wait(lock, [this] { return !working_ && waiting_.empty(); });
  }
  QCoreApplication::sendPostedEvents(&outbox_, QEvent::MetaCall);
}

void Worker::enqueue(const void* client, std::function<Reply(const Job&)> work) {
  Entry entry{client, Job(outbox_, stop_.get_token()), std::move(work)};
  const std::lock_guard lock(mutex_);
  if (const auto place = std::ranges::find(waiting_, client, &Entry::client); place != waiting_.end()) {
    *place = std::move(entry);
    return;
  }
  waiting_.push_back(std::move(entry));
  ++unanswered_;
  wake();
}

void Worker::wake() {
  QMetaObject::invokeMethod(
      &inbox_, [this] { serve(); }, Qt::QueuedConnection);
}

/// Does one job and returns to the event loop, so that timers on the thread get their turn.
void Worker::serve() {
  std::unique_lock lock(mutex_);
  if (working_ || waiting_.empty()) return;  // Work that waits in an event loop of its own gets here too.
  const Entry entry = std::move(waiting_.front());
  waiting_.pop_front();
  working_ = true;
  lock.unlock();

  entry.job.post([this, reply = attempt(entry)] {
    --unanswered_;
    reply();
  });

  lock.lock();
  working_ = false;
  waiting_.empty() ? rested_.notify_all() : wake();
}

Worker::Reply Worker::attempt(const Entry& entry) const {
  try {
    return entry.work(entry.job);
  } catch (const std::exception& error) {
    return std::bind_front(on_error_, QString(error.what()));
  }
}

}  // namespace inkling
