#pragma once

#include <QStatusBar>
#include <QTimer>

#include "app/state/session/session.h"

class QLabel;

namespace inkling {

/// The chosen backend, its state and its latency.
class StatusBar : public QStatusBar {
 public:
  explicit StatusBar(const Session& session);

 private:
  void show_state();

  const Session& session_;
  QLabel* backend_;
  QLabel* latency_;
  QString newest_latency_;
  QTimer pace_;  ///< Figures that changed with every cell could not be read.
};

}  // namespace inkling
