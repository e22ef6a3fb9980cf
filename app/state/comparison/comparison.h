// Times each snapshot's naming pass and its whole completion: on the chosen backend or, in compare mode, on
// all of them at once. It needs no window.
#pragma once

#include <QTimer>

#include "app/state/comparison/cross_check.h"
#include "app/state/comparison/report.h"
#include "app/state/comparison/series.h"
#include "app/state/comparison/trial.h"
#include "app/state/session/session.h"

namespace inkling {

class Comparison : public QObject {
  Q_OBJECT

 public:
  static constexpr int kRunLength = Record::kKeptPasses;

  /// The session must outlive it.
  explicit Comparison(Session& session, QObject* parent = nullptr);

  bool comparing() const { return comparing_; }
  void set_comparing(bool on);
  /// Whether the registry has a backend for a board, and it has neither a board nor the virtual one.
  bool lacks_board() const;
  void add_virtual_board();

  /// What is on show, and what a run times.
  Span span() const { return span_; }
  void set_span(Span span);

  /// Times the drawing as it stands, once, on all that take part.
  void probe();
  void clear();

  /// Clears the records. Then each backend in turn does the span kRunLength times, on the drawing as it
  /// stands. Meanwhile snapshots are completed as ever, but not recorded.
  void start_run();
  void cancel_run();
  /// An empty grid has nothing to complete.
  bool can_run() const { return span_ == Span::kPass || !session_.ink().empty(); }
  bool running() const { return !run_queue_.empty(); }
  /// Whose turn it is, while running.
  const Series& runner() const { return *run_queue_.front(); }
  int run_done() const { return run_done_; }
  /// Such as "CPU: 120 of 1,000, about 26 s left", while running.
  std::string run_progress() const;

  /// Those that have times, take part, or have trouble to report.
  std::vector<const Series*> series() const;
  /// Of the span on show.
  std::vector<const Record*> records() const;
  /// Records number a snapshot by its place on the plot, where probes and runs take places too.
  std::int64_t newest_snapshot() const { return session_.snapshot().number + inserted_; }
  /// How many snapshots a plot should show.
  int plot_length() const;

  /// A line for each backend that has trouble, or values that saturated.
  QStringList troubles() const;
  /// Those whose two backends are in series().
  std::vector<const CrossCheck*> checks() const;
  std::string summary(const CrossCheck& check) const;

 Q_SIGNALS:
  /// At most ten times a second, and never while nothing happens.
  void changed();

 private:
  void on_setup();
  void on_completed(const Result& result);
  void on_state(Series& series);
  void enlist();
  void dismiss(Series& series);
  void forget(Series& series);
  void insert_places(int count);
  void send_snapshot(bool session_has_it);
  void receive(Series& series, std::int64_t snapshot, const Trial& trial);
  void end_turn();
  void continue_run();
  void announce();

  Session& session_;
  BackendOptions options_;  ///< What the records were made with.
  std::vector<Series> series_;
  std::vector<CrossCheck> checks_;
  bool comparing_ = false;
  Span span_ = Span::kPass;

  std::int64_t inserted_ = 0;  ///< Places that probes and runs have taken, less the snapshots that took none.
  std::int64_t superseded_ = 0;      ///< The session's results up to this one no longer count.
  std::int64_t first_snapshot_ = 0;  ///< The last before the records were cleared.

  std::deque<Series*> run_queue_;
  std::unique_ptr<QObject> run_client_;  ///< Destroying it drops the answers of a cancelled run.
  TimedWork run_work_;
  int run_done_ = 0;  ///< In this turn.
  std::chrono::steady_clock::time_point turn_start_;
  bool has_run_ = false;

  QTimer pace_;
};

}  // namespace inkling
