#include "app/ui/workbench/playback.h"

#include <algorithm>

namespace inkling {
namespace {

constexpr int kShortestFrameMs = 33;

/// A first sight worth having: the first layer's first tile leaves by the drain, and its second comes in.
int opening_cycle(const Recording& recording) {
  for (const tpu::TracedInstruction& traced : recording.trace().instructions) {
    if (!traced.note.section.empty() && traced.instruction.opcode == tpu::Opcode::kMatmul)
      return traced.first_cycle + traced.instruction.length + tpu::kDrainWriteAge + 1;
  }
  return 0;
}

}  // namespace

Playback::Playback() { connect(&frames_, &QTimer::timeout, this, &Playback::advance); }

void Playback::set_inspection(std::shared_ptr<const Inspection> inspection) {
  inspection_ = std::move(inspection);
  set_program(program_);
}

void Playback::set_program(int index) {
  program_ = index >= 0 && index < std::ssize(inspection_->recordings) ? index : 0;
  if (const Recording* shown = recording()) {
    move_to(machine_ ? cycle() : opening_cycle(*shown));
  } else {
    machine_.reset();
    frames_.stop();
  }
  Q_EMIT recording_changed();
  Q_EMIT changed();
}

const Recording* Playback::recording() const {
  return inspection_ && !inspection_->recordings.empty() ? &inspection_->recordings[program_] : nullptr;
}

void Playback::seek(int cycle) {
  if (!recording()) return;
  frames_.stop();
  move_to(cycle);
  Q_EMIT changed();
}

void Playback::seek_instruction(bool forward) {
  if (const Recording* shown = recording())
    seek(forward ? shown->next_instruction(cycle()) : shown->previous_instruction(cycle()));
}

void Playback::set_playing(bool playing) {
  frames_.stop();
  if (playing && recording()) {
    if (cycle() == recording()->cycles() - 1) move_to(0);
    owed_cycles_ = 0;
    since_frame_.start();
    frames_.start(std::max(kShortestFrameMs, 1000 / speed_));
  }
  Q_EMIT changed();
}

void Playback::set_speed(int cycles_a_second) {
  speed_ = std::max(1, cycles_a_second);
  if (playing()) set_playing(true);
}

void Playback::set_place(Place place) {
  place_ = {std::clamp(place.row, 0, tpu::kLanes - 1), std::clamp(place.column, 0, tpu::kLanes - 1)};
  Q_EMIT changed();
}

void Playback::set_notation(Notation notation) {
  notation_ = notation;
  Q_EMIT changed();
}

void Playback::move_to(int cycle) {
  const int within = std::clamp(cycle, 0, recording()->cycles() - 1);
  machine_ = std::make_unique<tpu::Machine>(recording()->machine_at(within));
}

/// Slow speeds show every cycle, however late a frame is. Fast ones keep to the clock.
void Playback::advance() {
  const double seconds = static_cast<double>(since_frame_.restart()) / 1000;
  owed_cycles_ += speed_ * kShortestFrameMs <= 1000 ? 1 : speed_ * seconds;
  const int whole = static_cast<int>(owed_cycles_);
  owed_cycles_ -= whole;
  move_to(cycle() + whole);
  if (cycle() == recording()->cycles() - 1) frames_.stop();
  Q_EMIT changed();
}

}  // namespace inkling
