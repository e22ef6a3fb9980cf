// The live completion of one drawing: snapshots go to the chosen backend, and results come back.
// It holds the rules for a backend that is slower than the hand, and needs no window.
#pragma once

#include <QObject>
#include <future>
#include <map>

#include "app/state/editor/change.h"
#include "app/state/session/backend_worker.h"
#include "app/state/session/result.h"

namespace inkling {

struct SessionSetup {
  std::string backend;  ///< An id in `backends`.
  BackendOptions options;
  std::shared_ptr<const Library> library;
  /// Tests replace these three.
  std::span<const BackendEntry> backends = registered_backends();
  Complete complete = nullptr;
  std::function<std::vector<Tidied>(const Completion&, const Context&)> tidy = nullptr;
};

/// How much of a result the grid shows.
struct View {
  bool ghost = true;
  bool overlay = true;
  float threshold = kDefaultThreshold;  ///< The overlay leaves out cells that are less likely.

  friend bool operator==(const View&, const View&) = default;
};

class Session : public QObject {
  Q_OBJECT

 public:
  /// Throws Error for an unknown backend.
  explicit Session(SessionSetup setup, QObject* parent = nullptr);

  /// Sends a snapshot at once. It replaces any that is waiting.
  void set_ink(const Grid& ink, Change change, Order order = {});
  const Snapshot& snapshot() const { return snapshot_; }
  const Grid& ink() const { return snapshot_.ink; }

  /// The newest finished result that is not void, or null. It may be of an earlier snapshot.
  const Result* result() const { return result_ ? &*result_ : nullptr; }
  /// Whether it is for the drawing as it stands.
  bool up_to_date() const { return result_ && result_->snapshot == snapshot_.number; }
  /// The result's suggestions, best first.
  std::span<const Suggestion> suggestions() const;
  /// Which of them is the ghost. None, once it is dismissed.
  std::optional<int> picked() const;
  /// The ghost's cells that are not inked by now. None, if the view hides it.
  Grid ghost() const;
  /// The overlay's probabilities, with zero for each cell that is inked, under the threshold or not on show.
  /// It goes with the first suggestion's shape, so it is not on show beside the ghost of another.
  Probabilities overlay() const;

  /// Clean drawings of the result's ink, best first. It takes a few milliseconds, and needs no backend.
  std::vector<Tidied> tidy() const;

  const View& view() const { return view_; }
  void set_view(const View& view);

  /// Makes another suggestion the ghost. Its shape stays the ghost for as long as it is suggested.
  void pick(int index);
  /// Hides the ghost and the overlay until the drawing changes.
  void dismiss();
  /// "I am drawing a boat."
  void pin(std::optional<std::string> shape);
  const std::optional<std::string>& pinned() const { return context_.pinned; }
  /// For these two, see Context.
  void set_mirror(std::optional<int> axis_sum);
  void set_pictures_only(bool pictures_only);
  bool pictures_only() const { return context_.pictures_only; }

  std::span<const BackendEntry> backends() const { return setup_.backends; }
  const std::string& backend() const { return setup_.backend; }
  const BackendOptions& options() const { return setup_.options; }
  const std::shared_ptr<const Library>& library() const { return setup_.library; }

  /// Throws Error for an unknown id. New options reach every worker.
  void set_backend(const std::string& id, const BackendOptions& options);
  void set_options(const BackendOptions& options) { set_backend(backend(), options); }
  void set_model(std::shared_ptr<const Model> model, std::shared_ptr<const Library> library);

  /// The chosen backend's.
  const BackendWorker& worker() const { return *worker_; }
  /// There is one worker for each backend, since a port can be opened only once. It starts when it is first
  /// asked for, follows options(), and stops when nobody holds it. Throws Error for an unknown id.
  std::shared_ptr<BackendWorker> share_worker(const std::string& id);
  /// Completes the drawing as it stands. It owns its data, so any worker can run it.
  std::function<Result(Backend&)> completion_job() const;

 Q_SIGNALS:
  void snapshot_sent(const inkling::Snapshot& snapshot);
  /// For every result that is not void.
  void completed(const inkling::Result& result);
  /// The result, the ghost, the view or the pinned shape.
  void changed();
  /// The choice of backend, its options, or the model and the library.
  void setup_changed();
  /// The chosen backend's name or state.
  void state_changed();

 private:
  void prepare_completer();
  void choose_worker(const std::string& id);
  void start_afresh();
  void void_results();
  void send_snapshot();
  void receive(Result result);
  void on_worker_state();
  void remember_ghost();

  SessionSetup setup_;
  std::shared_future<Completer> completer_;  ///< Built by the first worker that needs it, not by the window.
  std::map<std::string, std::weak_ptr<BackendWorker>> workers_;
  std::shared_ptr<BackendWorker> worker_;

  Snapshot snapshot_;
  View view_;
  Context context_;
  std::optional<Result> result_;
  int picked_ = 0;
  bool hand_picked_ = false;  ///< The user chose the ghost.
  bool dismissed_ = false;

  // Numbers of snapshots.
  std::int64_t newest_void_ = 0;
  std::int64_t newest_answered_ = 0;  ///< With a result or with a failure.
};

}  // namespace inkling
