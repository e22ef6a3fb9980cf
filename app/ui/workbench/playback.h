// Where the inspector stands: the program, the cycle, the chosen cell, and whether time runs.
#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "app/state/inspection/inspection.h"
#include "app/state/inspection/narration.h"

namespace inkling {

class Playback : public QObject {
  Q_OBJECT

 public:
  Playback();

  /// Keeps the cycle, so that the same moment can be watched as the drawing changes.
  void set_inspection(std::shared_ptr<const Inspection> inspection);
  void set_program(int index);
  /// Null until there is one, and if the model does not fit the TPU.
  const Inspection* inspection() const { return inspection_.get(); }
  const Recording* recording() const;
  int program() const { return program_; }

  /// There must be a recording.
  const tpu::Machine& machine() const { return *machine_; }
  int cycle() const { return machine_ ? machine_->cycles() : 0; }
  /// To the nearest cycle that the program has. It pauses.
  void seek(int cycle);
  void seek_instruction(bool forward);

  bool playing() const { return frames_.isActive(); }
  /// At the end it starts again from the first cycle.
  void set_playing(bool playing);
  void set_speed(int cycles_a_second);

  Place place() const { return place_; }
  void set_place(Place place);
  Notation notation() const { return notation_; }
  void set_notation(Notation notation);

 Q_SIGNALS:
  /// Comes before the changed() that goes with it.
  void recording_changed();
  void changed();

 private:
  void move_to(int cycle);
  void advance();

  std::shared_ptr<const Inspection> inspection_;
  int program_ = 0;
  std::unique_ptr<const tpu::Machine> machine_;
  Place place_;
  Notation notation_ = Notation::kScaled;

  int speed_ = 1;
  double owed_cycles_ = 0;
  QTimer frames_;
  QElapsedTimer since_frame_;
};

}  // namespace inkling
