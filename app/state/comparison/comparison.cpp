#include "app/state/comparison/comparison.h"

#include <algorithm>

namespace inkling {
namespace {

using namespace std::chrono_literals;
using Phase = BackendState::Phase;

constexpr std::size_t kRecentInks = 256;
constexpr int kLeastSpan = 40;
constexpr int kLiveSpan = 240;

/// A run gives way to the drawing this often.
constexpr auto kSlice = 2ms;

std::vector<Answer> ask_for_a_slice(Backend& backend, const Grid& ink, std::int64_t most) {
  const auto start = std::chrono::steady_clock::now();
  std::vector<Answer> answers;
  do {
    answers.push_back(ask(backend, ink));
  } while (std::ssize(answers) < most && std::chrono::steady_clock::now() - start < kSlice);
  return answers;
}

}  // namespace

Comparison::Comparison(Session& session, QObject* parent)
    : QObject(parent), session_(session), options_(session.options()) {
  for (const BackendEntry& entry : session.backends()) {
    Entrant& entrant = entrants_.emplace_back();
    entrant.id = entry.id;
    entrant.series = static_cast<int>(entrants_.size()) - 1;
  }
  pace_.setSingleShot(true);
  pace_.setInterval(100ms);
  connect(&pace_, &QTimer::timeout, this, &Comparison::changed);
  connect(&session, &Session::setup_changed, this, &Comparison::on_setup);
  connect(&session, &Session::snapshot_sent, this, [this](const Snapshot& sent) { on_snapshot(sent.ink); });
  connect(&session, &Session::completed, this, &Comparison::on_completed);
  enlist();
}

void Comparison::set_comparing(bool on) {
  cancel_run();
  comparing_ = on;
  enlist();
  if (on) probe();
}

bool Comparison::lacks_board() const {
  const auto board = std::ranges::find(entrants_, kBoardBackend, &Entrant::id);
  if (board == entrants_.end() || options_.port == kVirtualPort) return false;
  return !board->worker || board->worker->state().phase == Phase::kFailed;
}

void Comparison::add_virtual_board() {
  BackendOptions options = session_.options();
  options.port = kVirtualPort;
  session_.set_options(options);
  set_comparing(true);
}

void Comparison::clear() {
  cancel_run();
  for (Entrant& entrant : entrants_) entrant.record = Record();
  first_snapshot_ = snapshot_;
  recent_inks_.clear();
  has_run_ = false;
  board_and_simulator_ = {};
  simulator_and_cpu_ = {};
  exactness_ = {};
  rounding_.reset();
}

void Comparison::start_run() {
  clear();
  for (Entrant& entrant : entrants_) {
    if (entrant.worker) run_queue_.push_back(&entrant);
  }
  run_client_ = std::make_unique<QObject>();
  run_ink_ = session_.ink();
  has_run_ = true;
  snapshot_ += kRunPasses;
  continue_run();
}

void Comparison::cancel_run() {
  run_queue_.clear();
  run_client_.reset();
  announce();
}

std::vector<const Comparison::Entrant*> Comparison::entrants() const {
  std::vector<const Entrant*> shown;
  for (const Entrant& entrant : entrants_) {
    if (entrant.worker || !entrant.record.empty() || !entrant.trouble.isEmpty()) shown.push_back(&entrant);
  }
  return shown;
}

std::vector<const Record*> Comparison::records() const {
  std::vector<const Record*> kept;
  for (const Entrant& entrant : entrants_) {
    if (!entrant.record.empty()) kept.push_back(&entrant.record);
  }
  return kept;
}

int Comparison::span() const {
  return static_cast<int>(
      std::clamp<std::int64_t>(snapshot_ - first_snapshot_, kLeastSpan, has_run_ ? kRunPasses : kLiveSpan));
}

void Comparison::on_setup() {
  const BackendOptions& now = session_.options();
  cancel_run();
  if (std::tie(now.model, now.offload, now.port, now.baud) !=
      std::tie(options_.model, options_.offload, options_.port, options_.baud)) {
    clear();
  }
  options_ = now;
  enlist();
}

/// The chosen backend's pass is the one that its completion starts with. An empty grid needs none.
void Comparison::on_snapshot(const Grid& ink) {
  if (ink.empty() && !comparing_) return;
  take_snapshot(ink.empty());
}

void Comparison::on_completed(const Result& result) {
  const Completion& completion = result.completion;
  const auto recent = std::ranges::find(recent_inks_, completion.ink);
  if (running() || !result.naming || recent == recent_inks_.end()) return;
  Entrant& chosen = *std::ranges::find(entrants_, session_.backend(), &Entrant::id);
  record(chosen, snapshot_ - (recent - recent_inks_.begin()), *result.naming);
  if (comparing_) check_agreement(chosen, {completion.ink, completion.naming, *result.naming});
}

void Comparison::on_state(Entrant& entrant) {
  if (!entrant.worker) return;
  const BackendState& state = entrant.worker->state();
  entrant.name = entrant.worker->name();
  entrant.trouble = state.phase == Phase::kReady ? QString()
                    : state.detail.empty()       ? "connecting…"
                                                 : QString::fromStdString(state.detail);
  entrant.has_worked = entrant.has_worked || state.phase == Phase::kReady;
  // One that is lost goes on reconnecting. One that was never there would only keep an idle window busy.
  const bool absent = state.phase == Phase::kFailed && !entrant.has_worked;
  if (absent && entrant.id != session_.backend()) dismiss(entrant);
  announce();
}

void Comparison::enlist() {
  for (Entrant& entrant : entrants_) {
    if (!comparing_ && entrant.id != session_.backend()) {
      dismiss(entrant);
      entrant.trouble.clear();
      continue;
    }
    if (!entrant.worker) {
      entrant.worker = session_.share_worker(entrant.id);
      // Queued, since it may let go of the worker.
      connect(
          entrant.worker.get(), &BackendWorker::state_changed, this, [this, &entrant] { on_state(entrant); },
          Qt::QueuedConnection);
    }
    entrant.has_worked = false;
    on_state(entrant);
  }
}

void Comparison::dismiss(Entrant& entrant) {
  if (!entrant.worker) return;
  const bool its_turn = running() && &runner() == &entrant;
  std::erase(run_queue_, &entrant);
  entrant.worker->disconnect(this);
  entrant.worker.reset();
  if (its_turn) continue_run();
}

void Comparison::take_snapshot(bool chosen_too) {
  if (running()) return;
  ++snapshot_;
  recent_inks_.push_front(session_.ink());
  if (recent_inks_.size() > kRecentInks) recent_inks_.pop_back();
  for (Entrant& entrant : entrants_) {
    if (!entrant.worker || (entrant.id == session_.backend() && !chosen_too)) continue;
    entrant.worker->submit(
        this, [ink = session_.ink()](Backend& backend) { return ask(backend, ink); },
        [this, &entrant, snapshot = snapshot_](const std::optional<Answer>& answer) {
          if (!answer || snapshot <= first_snapshot_) return;
          record(entrant, snapshot, answer->timing);
          check_agreement(entrant, *answer);
        });
  }
}

void Comparison::record(Entrant& entrant, std::int64_t snapshot, const Timing& timing) {
  if (entrant.worker) entrant.name = entrant.worker->name();
  // A port may lead first to a real board and then to the virtual one. Their times must not mix.
  if (entrant.record.empty() || entrant.record.simulated() != timing.simulated)
    entrant.record = Record(entrant.name.toStdString());
  entrant.record.add(snapshot, timing);
  announce();
}

void Comparison::check_agreement(const Entrant& entrant, const Answer& answer) {
  const bool simulator = entrant.id == kSimulatorBackend;
  if (simulator || entrant.id == kBoardBackend) {
    if (const auto pair = board_and_simulator_.add(simulator ? 1 : 0, answer)) {
      ++exactness_.passes;
      const auto difference = first_difference(pair->first, pair->second);
      if (difference && ++exactness_.differing == 1)
        exactness_.first_difference = *difference + ", for the grid " + to_hex(answer.ink);
    }
  }
  if (simulator || entrant.id == kCpuBackend) {
    if (const auto pair = simulator_and_cpu_.add(simulator ? 0 : 1, answer)) {
      const int labels = static_cast<int>(options_.model->labels().size());
      rounding_ = difference(answer.ink, pair->first.prediction, pair->second.prediction, labels);
    }
  }
}

/// Backends take turns, so that none takes processor time from another.
void Comparison::continue_run() {
  announce();
  if (!running()) return;
  Entrant& entrant = *run_queue_.front();
  const std::int64_t left = kRunPasses - entrant.record.count();
  entrant.worker->submit(
      run_client_.get(),
      [ink = run_ink_, left](Backend& backend) { return ask_for_a_slice(backend, ink, left); },
      [this, &entrant](const std::optional<std::vector<Answer>>& answers) {
        if (!running() || &runner() != &entrant) return;
        if (answers) {
          if (entrant.record.empty()) check_agreement(entrant, answers->front());
          for (const Answer& answer : *answers)
            record(entrant, first_snapshot_ + entrant.record.count() + 1, answer.timing);
        }
        if (!answers || entrant.record.count() >= kRunPasses) run_queue_.pop_front();
        continue_run();
      });
}

void Comparison::announce() {
  if (!pace_.isActive()) pace_.start();
}

}  // namespace inkling
