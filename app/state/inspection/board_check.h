// Runs a replay's program on the board, and compares what comes back with the simulator.
#pragma once

#include "app/state/inspection/chip_replay.h"
#include "app/state/session/session.h"

namespace inkling::inspection {

/// It shares the session's board, which goes back to completing drawings by itself.
class BoardCheck : public QObject {
  Q_OBJECT

 public:
  enum class Verdict { kNone, kRunning, kSame, kDifferent, kFailed };

  explicit BoardCheck(Session& session) : session_(session) {}

  void run(const std::shared_ptr<const ChipReplay>& replay);
  /// Makes the virtual board the session's, and runs on that.
  void run_on_virtual_board(const std::shared_ptr<const ChipReplay>& replay);
  bool offers_virtual_board() const;
  void forget();
  /// Also lets go of the board, which it otherwise keeps for the next run.
  void release();

  Verdict verdict() const { return verdict_; }
  const std::string& message() const { return message_; }

 Q_SIGNALS:
  void changed();

 private:
  void show(Verdict verdict, std::string message);

  Session& session_;
  std::shared_ptr<BackendWorker> board_;
  int newest_ = 0;  ///< Each run has a number, so that an earlier one's answer is passed over.
  Verdict verdict_ = Verdict::kNone;
  std::string message_;
};

}  // namespace inkling::inspection
