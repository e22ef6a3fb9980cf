// Where a page of the workbench stands: the run, the cycle, the chosen cell and number, and whether time
// runs.
#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <set>

#include "app/state/inspection/chip_replay.h"

namespace inkling::inspection {

using Replays = std::vector<std::shared_ptr<const Replay>>;

class Playback : public QObject {
  Q_OBJECT

 public:
  Playback();

  /// One for each program. Once the user has left the opening, the cycle is kept, so that the same moment can
  /// be watched as the numbers change.
  void set_replays(Replays replays);
  const Replays& replays() const { return replays_; }
  void set_program(int index);
  int program() const { return program_; }
  /// These are null if there is no replay, and the second also if it is not of our chip.
  const Replay* replay() const { return replays_.empty() ? nullptr : replays_[program_].get(); }
  std::shared_ptr<const ChipReplay> chip() const;

  int cycle() const { return cycle_; }
  /// Empty if there is no replay.
  const Scene& scene() const { return scene_; }
  /// To the nearest cycle that the run has. These pause.
  void seek(int cycle);
  void seek_start(bool forward);
  /// To the next breakpoint, or else to the end.
  void run();
  void reopen();

  bool playing() const { return frames_.isActive(); }
  /// It stops at a breakpoint. At the end it starts again from the first cycle.
  void set_playing(bool playing);
  void set_speed(int cycles_a_second);

  /// Instructions' addresses.
  const std::set<int>& breakpoints() const { return breakpoints_; }
  void set_breakpoints(std::set<int> addresses);
  void toggle_breakpoint(int address);

  Place place() const { return place_; }
  void set_place(Place place);
  const std::optional<Home>& followed() const { return followed_; }
  void follow(const std::optional<Home>& home);
  Notation notation() const { return notation_; }
  void set_notation(Notation notation);

 Q_SIGNALS:
  /// These two come before the changed() that goes with them.
  void replay_changed();
  void breakpoints_changed();
  void changed();

 private:
  void move_to(int cycle);
  int next_stop() const;
  void advance();

  Replays replays_;
  int program_ = 0;
  int cycle_ = 0;
  bool at_opening_ = true;
  Scene scene_;
  std::set<int> breakpoints_;
  Place place_;
  std::optional<Home> followed_;
  Notation notation_ = Notation::kScaled;

  int speed_ = 1;
  double owed_cycles_ = 0;
  QTimer frames_;
  QElapsedTimer since_frame_;
};

}  // namespace inkling::inspection
