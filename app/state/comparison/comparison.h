// Times the naming pass of each snapshot: on the chosen backend or, in compare mode, on all of them at once.
// It needs no window.
#pragma once

#include <QTimer>

#include "app/state/comparison/agreement.h"
#include "app/state/comparison/report.h"
#include "app/state/session/session.h"

namespace inkling {

class Comparison : public QObject {
  Q_OBJECT

 public:
  static constexpr int kRunPasses = Record::kKeptPasses;

  struct Entrant {
    std::string id;
    int series = 0;  ///< Its place in the registry, which gives it a marker and a colour.
    Record record;
    QString name;
    /// Why it has no times or no new ones. Empty while it works, or takes no part.
    QString trouble;
    std::shared_ptr<BackendWorker> worker;  ///< While it takes part.
    bool has_worked = false;
  };

  /// Of the board against the simulator.
  struct Exactness {
    std::int64_t passes = 0;
    std::int64_t differing = 0;
    std::string first_difference;
  };

  /// The session must outlive it.
  explicit Comparison(Session& session, QObject* parent = nullptr);

  bool comparing() const { return comparing_; }
  void set_comparing(bool on);
  /// Whether the registry has a backend for a board, and it has neither a board nor the virtual one.
  bool lacks_board() const;
  void add_virtual_board();

  /// Times the drawing as it stands, once, on all that take part.
  void probe() { take_snapshot(true); }
  void clear();

  /// Clears the records. Then each backend in turn runs kRunPasses on the drawing as it stands. Meanwhile
  /// snapshots are completed as ever, but not recorded.
  void start_run();
  void cancel_run();
  bool running() const { return !run_queue_.empty(); }
  /// Whose turn it is, while running.
  const Entrant& runner() const { return *run_queue_.front(); }

  /// Those that have times, take part, or have trouble to report.
  std::vector<const Entrant*> entrants() const;
  std::vector<const Record*> records() const;
  std::int64_t newest_snapshot() const { return snapshot_; }
  /// How many snapshots a plot should show.
  int span() const;

  const Exactness& exactness() const { return exactness_; }
  /// The simulator's fixed point against the CPU's float, on the newest drawing that both answered.
  const std::optional<Difference>& rounding() const { return rounding_; }

 Q_SIGNALS:
  /// At most ten times a second, and never while nothing happens.
  void changed();

 private:
  void on_setup();
  void on_snapshot(const Grid& ink);
  void on_completed(const Result& result);
  void on_state(Entrant& entrant);
  void enlist();
  void dismiss(Entrant& entrant);
  void take_snapshot(bool chosen_too);
  void record(Entrant& entrant, std::int64_t snapshot, const Timing& timing);
  void check_agreement(const Entrant& entrant, const Answer& answer);
  void continue_run();
  void announce();

  Session& session_;
  BackendOptions options_;  ///< What the records were made with.
  std::vector<Entrant> entrants_;
  bool comparing_ = false;

  std::int64_t snapshot_ = 0;
  std::int64_t first_snapshot_ = 0;  ///< Since the records were cleared.
  std::deque<Grid> recent_inks_;     ///< The newest first, to tell which snapshot a result is of.

  Pairing board_and_simulator_;
  Pairing simulator_and_cpu_;
  Exactness exactness_;
  std::optional<Difference> rounding_;

  std::deque<Entrant*> run_queue_;
  std::unique_ptr<QObject> run_client_;  ///< Destroying it drops the answers of a cancelled run.
  Grid run_ink_;
  bool has_run_ = false;

  QTimer pace_;
};

}  // namespace inkling
