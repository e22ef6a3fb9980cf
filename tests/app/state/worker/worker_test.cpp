#include "app/state/worker/worker.h"

#include <gmock/gmock.h>

#include <QStringList>
#include <future>

#include "core/error.h"
#include "tests/app/fake_backend.h"

namespace inkling {
namespace {

class WorkerTest : public testing::Test {
 protected:
  void say(const QString& word, const void* client = nullptr) {
    worker.submit([word](const Job&) { return word; }, [this](const QString& said) { heard += said; },
                  client);
  }

  /// Leaves the worker in the middle of a job, which ends with go_on or when it is cancelled.
  void begin_slow_job() {
    std::promise<void> begun;
    worker.submit(
        [this, &begun](const Job& job) {
          job.post([this] { heard += "begun"; });
          begun.set_value();
          while (!go_on && !job.cancelled()) QThread::yieldCurrentThread();
        },
        [this] { heard += "slow"; });
    begun.get_future().wait();
  }

  QStringList heard;
  std::atomic<bool> go_on = false;
  Worker worker{"test", [this](const QString& message) { heard += "error: " + message; }};
};

TEST_F(WorkerTest, WorksOnItsOwnThreadAndAnswersOnOurs) {
  QThread* const ours = QThread::currentThread();
  worker.submit([](const Job&) { return QThread::currentThread(); },
                [ours](QThread* theirs) {
                  EXPECT_NE(theirs, ours);
                  EXPECT_EQ(QThread::currentThread(), ours);
                });
  EXPECT_TRUE(worker.busy());
  EXPECT_TRUE(eventually([&] { return !worker.busy(); }));
}

TEST_F(WorkerTest, WhatWorkThrowsIsReportedAndTheNextJobRuns) {
  worker.submit([](const Job&) { throw Error("no such instruction set"); }, [this] { heard += "done"; });
  say("next", this);
  worker.wait();
  EXPECT_EQ(heard, (QStringList{"error: no such instruction set", "next"}));
  EXPECT_FALSE(worker.busy());
}

TEST_F(WorkerTest, AJobReplacesOnlyTheOneThatItsClientHasWaiting) {
  begin_slow_job();
  say("old");
  say("another's", this);
  say("new");
  go_on = true;
  worker.wait();
  EXPECT_EQ(heard, (QStringList{"begun", "slow", "new", "another's"}));
  EXPECT_FALSE(worker.busy());
}

TEST_F(WorkerTest, NothingIsHeardOfCancelledJobs) {
  begin_slow_job();
  say("waiting");
  worker.cancel();
  EXPECT_FALSE(worker.busy());
  say("later");
  worker.wait();
  EXPECT_EQ(heard, QStringList{"later"});
}

}  // namespace
}  // namespace inkling
