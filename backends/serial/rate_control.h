// Which baud rate to use, given how the wire has behaved.
#pragma once

#include <algorithm>

#include "core/tpu/wire/wire.h"

namespace inkling::serial {

/// Starts at the top. Two failures close together take it a step down. A long clean stretch takes it a step
/// back up, and each fall doubles that stretch, so a rate that never works is tried ever more rarely.
class RateControl {
 public:
  static constexpr int kCloseTogether = 16;
  static constexpr int kFirstStretch = 512;
  static constexpr int kLongestStretch = 65536;

  explicit RateControl(int top_baud) {
    while (top_ + 1 < std::ssize(kBaudRates) && kBaudRates[top_ + 1] <= top_baud) ++top_;
    step_ = top_;
  }

  int baud() const { return kBaudRates[step_]; }

  void succeeded() {
    clean_ = std::min(clean_ + 1, kLongestStretch);
    if (clean_ >= kCloseTogether) warned_ = false;
    if (clean_ >= stretch_ && step_ < top_) {
      ++step_;
      clean_ = 0;
    }
  }

  void failed() {
    clean_ = 0;
    if (warned_ && step_ > 0) {
      --step_;
      stretch_ = std::min(2 * stretch_, kLongestStretch);
    }
    warned_ = !warned_;
  }

  /// The port's driver does not have this rate, so neither it nor a higher one is tried again.
  void refused() { top_ = step_ = std::max(step_ - 1, 0); }

 private:
  int top_ = 0;
  int step_ = 0;
  int clean_ = 0;  // Exchanges since the last failure or step up.
  int stretch_ = kFirstStretch / 2;
  bool warned_ = false;
};

}  // namespace inkling::serial
