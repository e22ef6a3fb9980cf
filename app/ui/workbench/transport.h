#pragma once

#include <QWidget>

#include "app/ui/workbench/playback.h"

class QComboBox;
class QHBoxLayout;
class QSpinBox;
class QToolButton;

namespace inkling {

/// Play, pause, steps and jumps; the speed, the cycle, the program and the notation.
class Transport : public QWidget {
 public:
  /// Its keys work while the focus is anywhere in `scope`.
  Transport(Playback& playback, QWidget& scope);

 private:
  void add_buttons(QHBoxLayout& row, QWidget& scope);
  void show_recording();
  void show_cycle();

  Playback& playback_;
  QToolButton* play_ = nullptr;
  QSpinBox* cycle_;
  QComboBox* program_;
};

}  // namespace inkling
