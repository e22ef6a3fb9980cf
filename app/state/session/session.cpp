#include "app/state/session/session.h"

#include <algorithm>

#include "core/error.h"

namespace inkling {

namespace {

/// Which of the suggestions has the ghost's shape and, if several have, is most like it.
std::optional<int> successor_of(const Suggestion& ghost, std::span<const Suggestion> suggestions) {
  const auto best = std::ranges::min_element(suggestions, {}, [&](const Suggestion& suggestion) {
    return std::pair(suggestion.shape != ghost.shape, (suggestion.cells ^ ghost.cells).count());
  });
  if (best == suggestions.end() || best->shape != ghost.shape) return std::nullopt;
  return static_cast<int>(best - suggestions.begin());
}

}  // namespace

Session::Session(SessionSetup setup, QObject* parent) : QObject(parent), setup_(std::move(setup)) {
  prepare_completer();
  choose_worker(setup_.backend);
  send_snapshot();
}

void Session::set_ink(const Grid& ink, Change change, Order order) {
  snapshot_.ink = ink;
  snapshot_.order = context_.order = std::move(order);
  dismissed_ = false;
  if (change != Change::kDrawn) void_results();
  if (change == Change::kRearranged || change == Change::kRestarted || ink.empty()) context_.ghost.reset();
  if (change == Change::kRestarted) context_.pinned.reset();
  send_snapshot();
}

std::span<const Suggestion> Session::suggestions() const {
  if (!result_) return {};
  return result_->completion.suggestions;
}

std::optional<int> Session::picked() const {
  if (dismissed_ || suggestions().empty()) return std::nullopt;
  return picked_;
}

Grid Session::ghost() const {
  return view_.ghost && picked() ? suggestions()[picked_].cells - ink() : Grid{};
}

Probabilities Session::overlay() const {
  Probabilities shown{};
  if (!view_.overlay || !result_ || dismissed_ || result_->completion.ink.empty()) return shown;
  if (picked() > 0 && suggestions()[picked_].shape != suggestions().front().shape) return shown;
  const Probabilities& all = result_->completion.overlay;
  for_each_cell(thresholded(all, ink(), view_.threshold),
                [&](Cell cell) { shown[cell.index()] = all[cell.index()]; });
  return shown;
}

std::vector<Tidied> Session::tidy() const {
  if (!result_) return {};
  const Completion& completion = result_->completion;
  return setup_.tidy ? setup_.tidy(completion, context_) : completer_.get().tidy(completion, context_);
}

void Session::set_view(const View& view) {
  if (std::exchange(view_, view) != view) Q_EMIT changed();
}

void Session::pick(int index) {
  if (index < 0 || index >= std::ssize(suggestions())) return;
  picked_ = index;
  hand_picked_ = true;
  dismissed_ = false;
  remember_ghost();
  Q_EMIT changed();
}

void Session::dismiss() {
  dismissed_ = true;
  remember_ghost();
  Q_EMIT changed();
}

void Session::pin(std::optional<std::string> shape) {
  context_.pinned = std::move(shape);
  start_afresh();
}

void Session::set_mirror(std::optional<int> axis_sum) {
  if (std::exchange(context_.mirror, axis_sum) != axis_sum) start_afresh();
}

void Session::set_pictures_only(bool pictures_only) {
  if (std::exchange(context_.pictures_only, pictures_only) != pictures_only) start_afresh();
}

void Session::set_backend(const std::string& id, const BackendOptions& options) {
  const BackendOptions& old = setup_.options;
  const bool same_options = std::tie(options.model, options.offload, options.port, options.baud) ==
                            std::tie(old.model, old.offload, old.port, old.baud);
  if (!same_options) {
    setup_.options = options;
    for (const auto& [worker_id, held] : workers_) {
      if (const auto worker = held.lock()) worker->configure(options);
    }
  }
  choose_worker(id);
  void_results();
  Q_EMIT setup_changed();
  send_snapshot();
}

void Session::set_model(std::shared_ptr<const Model> model, std::shared_ptr<const Library> library) {
  setup_.library = std::move(library);
  prepare_completer();
  if (context_.pinned && !setup_.library->find(*context_.pinned)) context_.pinned.reset();
  context_.ghost.reset();
  BackendOptions options = setup_.options;
  options.model = std::move(model);
  set_options(options);
}

std::shared_ptr<BackendWorker> Session::share_worker(const std::string& id) {
  const auto entry = std::ranges::find(backends(), id, &BackendEntry::id);
  if (entry == backends().end()) throw Error("there is no backend '" + id + "'");
  auto worker = workers_[id].lock();
  if (!worker) workers_[id] = worker = std::make_shared<BackendWorker>(*entry, options());
  return worker;
}

void Session::prepare_completer() {
  completer_ = std::async(std::launch::deferred, [library = library()] { return Completer(*library); });
}

void Session::choose_worker(const std::string& id) {
  auto worker = share_worker(id);
  if (worker_) worker_->disconnect(this);
  worker_ = std::move(worker);
  setup_.backend = id;
  connect(worker_.get(), &BackendWorker::state_changed, this, &Session::on_worker_state);
  Q_EMIT state_changed();
}

void Session::start_afresh() { set_ink(ink(), Change::kRearranged, snapshot_.order); }

void Session::void_results() {
  newest_void_ = snapshot_.number;
  result_.reset();
}

std::function<Result(Backend&)> Session::completion_job() const {
  return [stand_in = setup_.complete, completer = completer_, snapshot = snapshot_,
          context = context_](Backend& backend) {
    const Complete complete =
        stand_in ? stand_in : Complete(std::bind_front(&Completer::complete, completer.get()));
    return complete_and_time(complete, backend, snapshot, context);
  };
}

void Session::send_snapshot() {
  ++snapshot_.number;
  worker_->submit(this, completion_job(), [this, number = snapshot_.number](std::optional<Result> result) {
    if (number <= newest_void_) return;
    newest_answered_ = number;
    if (result) {
      receive(std::move(*result));
    } else {
      result_.reset();
      Q_EMIT changed();
    }
  });
  Q_EMIT snapshot_sent(snapshot_);
  Q_EMIT changed();
}

void Session::receive(Result result) {
  const Result& received = result_.emplace(std::move(result));
  const auto kept =
      hand_picked_ && context_.ghost ? successor_of(*context_.ghost, suggestions()) : std::nullopt;
  picked_ = kept.value_or(0);
  hand_picked_ = kept.has_value();
  remember_ghost();
  Q_EMIT changed();
  Q_EMIT completed(received);
}

void Session::on_worker_state() {
  const bool unanswered = newest_answered_ == snapshot_.number && !up_to_date();
  if (unanswered && worker_->state().phase == BackendState::Phase::kReady) send_snapshot();
  Q_EMIT state_changed();
}

void Session::remember_ghost() {
  context_.ghost = picked() ? std::optional(suggestions()[picked_]) : std::nullopt;
}

}  // namespace inkling
