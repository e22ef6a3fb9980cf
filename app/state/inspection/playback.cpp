#include "app/state/inspection/playback.h"

#include <algorithm>

namespace inkling::inspection {
namespace {

constexpr int kShortestFrameMs = 33;

}  // namespace

Playback::Playback() { connect(&frames_, &QTimer::timeout, this, &Playback::advance); }

void Playback::set_replays(Replays replays) {
  replays_ = std::move(replays);
  set_program(program_);
}

void Playback::set_program(int index) {
  program_ = index >= 0 && index < std::ssize(replays_) ? index : 0;
  if (const Replay* shown = replay()) {
    if (at_opening_) place_ = shown->opening().place;
    move_to(at_opening_ ? shown->opening().cycle : cycle_);
  } else {
    scene_ = {};
    frames_.stop();
  }
  Q_EMIT replay_changed();
  Q_EMIT changed();
}

std::shared_ptr<const ChipReplay> Playback::chip() const {
  return replays_.empty() ? nullptr : std::dynamic_pointer_cast<const ChipReplay>(replays_[program_]);
}

void Playback::seek(int cycle) {
  if (!replay()) return;
  frames_.stop();
  at_opening_ = false;
  move_to(cycle);
  Q_EMIT changed();
}

void Playback::seek_start(bool forward) {
  if (!replay()) return;
  const std::vector<int> starts = replay()->starts();
  if (forward) {
    const auto next = std::ranges::upper_bound(starts, cycle_);
    return seek(next == starts.end() ? INT32_MAX : *next);
  }
  const auto reached = std::ranges::lower_bound(starts, cycle_);
  seek(reached == starts.begin() ? 0 : *(reached - 1));
}

void Playback::run() {
  if (!replay()) return;
  // The opening is a little way into the first instruction, which may have a breakpoint.
  if (at_opening_ || cycle_ == replay()->cycles() - 1) cycle_ = 0;
  seek(next_stop());
}

void Playback::reopen() {
  frames_.stop();
  at_opening_ = true;
  followed_.reset();
  set_program(program_);
}

void Playback::set_playing(bool playing) {
  frames_.stop();
  if (playing && replay()) {
    at_opening_ = false;
    if (cycle_ == replay()->cycles() - 1) move_to(0);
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

void Playback::set_breakpoints(std::set<int> addresses) {
  breakpoints_ = std::move(addresses);
  Q_EMIT breakpoints_changed();
  Q_EMIT changed();
}

void Playback::toggle_breakpoint(int address) {
  std::set<int> addresses = breakpoints_;
  if (addresses.erase(address) == 0) addresses.insert(address);
  set_breakpoints(std::move(addresses));
}

void Playback::set_place(Place place) {
  const int last = std::max(0, scene_.array.side - 1);
  place_ = {std::clamp(place.row, 0, last), std::clamp(place.column, 0, last)};
  at_opening_ = false;
  Q_EMIT changed();
}

void Playback::follow(const std::optional<Home>& home) {
  followed_ = home;
  Q_EMIT changed();
}

void Playback::set_notation(Notation notation) {
  notation_ = notation;
  Q_EMIT changed();
}

void Playback::move_to(int cycle) {
  cycle_ = std::clamp(cycle, 0, replay()->cycles() - 1);
  scene_ = replay()->scene(cycle_);
  const int last = scene_.array.side - 1;
  place_ = {std::min(place_.row, last), std::min(place_.column, last)};
}

int Playback::next_stop() const {
  if (const auto shown = chip()) {
    for (const tpu::TracedInstruction& traced : shown->recording().trace().instructions) {
      if (traced.first_cycle > cycle_ && breakpoints_.contains(traced.address)) return traced.first_cycle;
    }
  }
  return replay()->cycles() - 1;
}

/// Slow speeds show every cycle, however late a frame is. Fast ones keep to the clock.
void Playback::advance() {
  const double seconds = static_cast<double>(since_frame_.restart()) / 1000;
  owed_cycles_ += speed_ * kShortestFrameMs <= 1000 ? 1 : speed_ * seconds;
  const int whole = static_cast<int>(owed_cycles_);
  owed_cycles_ -= whole;
  const int stop = next_stop();
  move_to(std::min(cycle_ + whole, stop));
  if (cycle_ == stop) frames_.stop();
  Q_EMIT changed();
}

}  // namespace inkling::inspection
