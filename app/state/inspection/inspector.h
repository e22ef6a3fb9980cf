// Follows the session's drawing, and keeps a replay of its naming pass on the simulator.
#pragma once

#include <QTimer>

#include "app/state/inspection/playback.h"
#include "app/state/session/session.h"
#include "app/state/worker/worker.h"
#include "core/compiler/attention_maps.h"

namespace inkling::tpu {
class Driver;
}

namespace inkling::inspection {

/// It does no work unless it is active.
class Inspector : public QObject {
  Q_OBJECT

 public:
  explicit Inspector(const Session& session);
  ~Inspector() override;

  void set_active(bool active);

  // These are of the newest pass that has been run.
  const Grid& ink() const { return ink_; }
  /// One for the whole model, or one for each layer's attention.
  const Replays& replays() const { return replays_; }
  const std::vector<tpu::AttentionMap>& attention() const { return attention_; }
  /// Why there are none, such as a model that does not fit the TPU.
  const QString& failure() const { return failure_; }

 Q_SIGNALS:
  /// At most ten times a second. The last is for the drawing as it stands.
  void changed();

 private:
  struct Subject {
    std::shared_ptr<const Model> model;
    Offload offload = Offload::kModel;
    Grid ink;
    Grid pen;

    friend bool operator==(const Subject&, const Subject&) = default;
  };

  void catch_up();
  void show(Replays replays, std::vector<tpu::AttentionMap> attention, const QString& failure);

  const Session& session_;
  bool active_ = false;
  Subject subject_;  ///< Of the newest pass that was begun.
  QTimer rest_;

  Grid ink_;
  Replays replays_;
  std::vector<tpu::AttentionMap> attention_;
  QString failure_;

  std::unique_ptr<tpu::Driver> driver_;  ///< Only the worker's thread uses it.
  Worker worker_;
};

}  // namespace inkling::inspection
