#pragma once

#include <QThreadPool>
#include <QTimer>

#include "app/state/inspection/inspection.h"
#include "app/state/session/session.h"

namespace inkling {

/// Keeps an inspection of the session's drawing, made on a thread of its own, for as long as it is active.
class Examination : public QObject {
  Q_OBJECT

 public:
  explicit Examination(const Session& session);

  void set_active(bool active);

 Q_SIGNALS:
  /// At most ten times a second. The last is of the drawing as it stands.
  void inspected(const std::shared_ptr<const inkling::Inspection>& inspection);

 private:
  struct Subject {
    std::shared_ptr<const Model> model;
    Offload offload = Offload::kModel;
    Grid ink;

    friend bool operator==(const Subject&, const Subject&) = default;
  };

  void catch_up();

  const Session& session_;
  bool active_ = false;
  bool working_ = false;
  Subject subject_;  ///< Of the newest inspection that was begun.
  QTimer rest_;

  std::unique_ptr<Examiner> examiner_;  ///< Only the thread uses it.
  QThreadPool thread_;                  ///< It is destroyed first, and waits for its work.
};

}  // namespace inkling
