#pragma once

#include <QWidget>

#include "app/state/inspection/playback.h"

class QHBoxLayout;
class QSpinBox;
class QToolButton;

namespace inkling {

/// Play, pause, steps and jumps; the speed, the cycle and the notation.
class Transport : public QWidget {
 public:
  /// Its keys work while it is in sight.
  explicit Transport(inspection::Playback& playback);

 private:
  void add_buttons(QHBoxLayout& row);
  void show_cycle();

  inspection::Playback& playback_;
  QToolButton* play_ = nullptr;
  QSpinBox* cycle_;
};

}  // namespace inkling
