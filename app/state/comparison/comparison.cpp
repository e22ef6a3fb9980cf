#include "app/state/comparison/comparison.h"

#include <algorithm>

#include "app/state/session/text.h"

namespace inkling {
namespace {

using namespace std::chrono_literals;
using Phase = BackendState::Phase;

constexpr int kShortestPlot = 40;
constexpr int kLivePlot = 240;

TimedWork work_on(const Session& session) { return {session.snapshot().query(), session.completion_job()}; }

bool is_on_show(const Series& series) {
  return series.worker || !series.record(Span::kPass).empty() || !series.trouble.isEmpty();
}

}  // namespace

Comparison::Comparison(Session& session, QObject* parent)
    : QObject(parent),
      session_(session),
      options_(session.options()),
      series_(session.backends().size()),
      checks_(CrossCheck::for_all(session.backends())) {
  for (int place = 0; Series & series : series_) {
    series.id = session.backends()[place].id;
    series.place = place++;
  }
  pace_.setSingleShot(true);
  pace_.setInterval(100ms);
  connect(&pace_, &QTimer::timeout, this, &Comparison::changed);
  connect(&session, &Session::setup_changed, this, &Comparison::on_setup);
  connect(&session, &Session::snapshot_sent, this, [this] {
    if (running() || (!comparing_ && session_.ink().empty())) return insert_places(-1);  // It is not timed.
    if (comparing_) send_snapshot(true);
  });
  connect(&session, &Session::completed, this, &Comparison::on_completed);
  superseded_ = session.snapshot().number;
  enlist();
}

void Comparison::set_comparing(bool on) {
  cancel_run();
  comparing_ = on;
  enlist();
  if (on) probe();
}

bool Comparison::lacks_board() const {
  const auto board = std::ranges::find(series_, kBoardBackend, &Series::id);
  if (board == series_.end() || options_.port == kVirtualPort) return false;
  return !board->worker || board->worker->state().phase == Phase::kFailed;
}

void Comparison::add_virtual_board() {
  BackendOptions options = session_.options();
  options.port = kVirtualPort;
  // While comparing, the snapshot that new options bring goes to every backend.
  session_.set_options(options);
  if (!comparing_) set_comparing(true);
}

void Comparison::set_span(Span span) {
  cancel_run();
  span_ = span;
}

void Comparison::probe() {
  if (running()) return;
  insert_places(1);
  send_snapshot(false);
}

void Comparison::clear() {
  cancel_run();
  for (Series& series : series_) forget(series);
  insert_places(0);
  first_snapshot_ = newest_snapshot();
  has_run_ = false;
}

void Comparison::start_run() {
  if (!can_run()) return;
  clear();
  for (Series& series : series_) {
    if (series.worker) run_queue_.push_back(&series);
  }
  run_client_ = std::make_unique<QObject>();
  run_work_ = work_on(session_);
  run_done_ = 0;
  has_run_ = true;
  insert_places(kRunLength);
  continue_run();
}

void Comparison::cancel_run() {
  run_queue_.clear();
  run_client_.reset();
  announce();
}

std::string Comparison::run_progress() const {
  std::string done =
      runner().name.toStdString() + ": " + text::count(run_done()) + " of " + text::count(kRunLength);
  if (run_done_ == 0) return done;
  const auto spent = std::chrono::steady_clock::now() - turn_start_;
  const auto left = std::chrono::round<std::chrono::seconds>(spent / run_done_ * (kRunLength - run_done_));
  return left < 1s ? done : done + ", about " + text::count(left.count()) + " s left";
}

std::vector<const Series*> Comparison::series() const {
  std::vector<const Series*> shown;
  for (const Series& each : series_) {
    if (is_on_show(each)) shown.push_back(&each);
  }
  return shown;
}

std::vector<const Record*> Comparison::records() const {
  std::vector<const Record*> kept;
  for (const Series& each : series_) {
    if (!each.record(span_).empty()) kept.push_back(&each.record(span_));
  }
  return kept;
}

int Comparison::plot_length() const {
  return static_cast<int>(std::clamp<std::int64_t>(newest_snapshot() - first_snapshot_, kShortestPlot,
                                                   has_run_ ? kRunLength : kLivePlot));
}

QStringList Comparison::troubles() const {
  QStringList lines;
  for (const Series& each : series_) {
    if (!each.trouble.isEmpty()) lines << each.name + ": " + each.trouble;
    if (const int lost = each.record(Span::kPass).newest().chip.value_or(ChipTiming{}).saturations)
      lines << each.name + QString(": %L1 values saturated in the last pass").arg(lost);
  }
  return lines;
}

std::vector<const CrossCheck*> Comparison::checks() const {
  std::vector<const CrossCheck*> shown;
  for (const CrossCheck& check : checks_) {
    if (is_on_show(series_[check.backend()]) && is_on_show(series_[check.reference()]))
      shown.push_back(&check);
  }
  return shown;
}

std::string Comparison::summary(const CrossCheck& check) const {
  return check.summary(series_[check.backend()].name.toStdString(),
                       series_[check.reference()].name.toStdString());
}

/// Only the times that the change makes untrue are forgotten.
void Comparison::on_setup() {
  const BackendOptions& now = session_.options();
  cancel_run();
  if (now.model != options_.model) clear();
  const bool other_link = now.offload != options_.offload || now.baud != options_.baud;
  for (Series& series : series_) {
    const bool has_chip = series.record(Span::kPass).newest().chip.has_value();
    if ((has_chip && other_link) || (series.id == kBoardBackend && now.port != options_.port)) forget(series);
  }
  options_ = now;
  enlist();
}

void Comparison::on_completed(const Result& result) {
  if (running() || result.snapshot <= superseded_) return;
  Trial trial = trial_of(result);
  trial.brief.reset();  // The checks get a full pass of this snapshot.
  receive(*std::ranges::find(series_, session_.backend(), &Series::id), result.snapshot + inserted_, trial);
}

void Comparison::on_state(Series& series) {
  if (!series.worker) return;
  const BackendState& state = series.worker->state();
  series.name = series.worker->name();
  series.trouble = state.phase == Phase::kReady ? QString()
                   : state.detail.empty()       ? "connecting…"
                                                : QString::fromStdString(state.detail);
  series.has_worked = series.has_worked || state.phase == Phase::kReady;
  // One that is lost goes on reconnecting. One that was never there would only keep an idle window busy.
  const bool absent = state.phase == Phase::kFailed && !series.has_worked;
  if (absent && series.id != session_.backend()) dismiss(series);
  announce();
}

void Comparison::enlist() {
  for (Series& series : series_) {
    if (!comparing_ && series.id != session_.backend()) {
      dismiss(series);
      series.trouble.clear();
      continue;
    }
    if (!series.worker) {
      series.worker = session_.share_worker(series.id);
      // Queued, since it may let go of the worker.
      connect(
          series.worker.get(), &BackendWorker::state_changed, this, [this, &series] { on_state(series); },
          Qt::QueuedConnection);
    }
    series.has_worked = false;
    on_state(series);
  }
}

void Comparison::dismiss(Series& series) {
  if (!series.worker) return;
  series.worker->disconnect(this);
  series.worker.reset();
  if (running() && &runner() == &series) return end_turn();
  std::erase(run_queue_, &series);
}

void Comparison::forget(Series& series) {
  series.records = {};
  for (CrossCheck& check : checks_) {
    if (check.involves(series.place)) check.clear();
  }
}

/// Results that the session still owes no longer count: their places have moved.
void Comparison::insert_places(int count) {
  superseded_ = session_.snapshot().number;
  inserted_ += count;
}

/// The session's own completion is the chosen backend's time, so that none is counted twice.
void Comparison::send_snapshot(bool session_has_it) {
  for (Series& series : series_) {
    if (!series.worker) continue;
    const bool timed = !session_has_it || series.id != session_.backend();
    series.worker->submit(
        this,
        [work = work_on(session_), timed, checked = comparing_](Backend& backend) {
          Trial trial = timed ? work.time(backend, Span::kCompletion) : Trial{};
          if (checked) trial.full = ask(backend, work.query);
          return trial;
        },
        [this, &series, snapshot = newest_snapshot()](const std::optional<Trial>& trial) {
          if (trial && snapshot > first_snapshot_) receive(series, snapshot, *trial);
        });
  }
}

void Comparison::receive(Series& series, std::int64_t snapshot, const Trial& trial) {
  if (series.worker) series.name = series.worker->name();
  for (const Span span : kSpans) {
    const std::optional<Timing>& timing = trial.of(span);
    if (!timing) continue;
    Record& record = series.record(span);
    // A port may lead first to a real board and then to the virtual one. Their times must not mix.
    if (record.empty() || record.simulated() != timing->simulated) {
      record = Record({series.name.toStdString(), std::string(session_.backends()[series.place].noun), span,
                       options_.offload});
    }
    record.add(snapshot, *timing);
  }
  for (CrossCheck& check : checks_) {
    // What a brief answer leaves out would count as a difference from float, but is the same on every TPU.
    const std::optional<Answer>& answer = trial.full || !check.exact() ? trial.full : trial.brief;
    if (answer) check.add(series.place, snapshot, *answer, static_cast<int>(options_.model->labels().size()));
  }
  announce();
}

/// Backends take turns, so that none takes processor time from another.
void Comparison::continue_run() {
  announce();
  if (!running()) return;
  if (run_done_ == 0) turn_start_ = std::chrono::steady_clock::now();
  Series& series = *run_queue_.front();
  series.worker->submit(
      run_client_.get(),
      [work = run_work_, span = span_, done = run_done()](Backend& backend) {
        std::vector<Trial> trials = work.time_for_a_slice(backend, span, kRunLength - done);
        if (done == 0) trials.front().full = ask(backend, work.query);
        return trials;
      },
      [this, &series](const std::optional<std::vector<Trial>>& trials) {
        if (!running() || &runner() != &series) return;
        if (trials) {
          for (const Trial& trial : *trials) receive(series, first_snapshot_ + ++run_done_, trial);
        }
        trials&& run_done_ < kRunLength ? continue_run() : end_turn();
      });
}

void Comparison::end_turn() {
  run_queue_.pop_front();
  run_done_ = 0;
  continue_run();
}

void Comparison::announce() {
  if (!pace_.isActive()) pace_.start();
}

}  // namespace inkling
