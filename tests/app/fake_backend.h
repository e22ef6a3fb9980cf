// A backend that is as slow or as broken as a test likes, and a completer whose answers are known.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <vector>

#include "app/state/session/session.h"

namespace inkling {

/// Runs the event loop until the condition holds. False if it still does not after a long time.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// Controls the backends of its setup(): "cpu", and "fpga", which can be unplugged. One exists at a time.
///
/// The completer suggests the ink's "mirror" image, then its "reflection" in the bottom edge, with a pinned
/// shape ahead of both. Its overlay is 0.9 on the mirror image and 0.4 on the reflection. It tidies
/// two cells or more as a "boat" that is their bounds, or as an ellipse. The library's shapes are 8 by 6
/// boxes.
class FakeBackends {
 public:
  static constexpr int kEndless = 1'000'000'000;

  FakeBackends();
  ~FakeBackends();

  static SessionSetup setup();

  /// From now on, each pass waits for a call of allow().
  void hold() { allowed_ = 0; }
  void allow(int passes = kEndless) { allowed_ = passes; }
  void set_plugged(bool plugged) { plugged_ = plugged; }

  /// The snapshots that passes have begun on, and the context of the last.
  std::vector<Grid> seen() const;
  Context last_context() const;
  void forget();

  int alive() const { return alive_; }
  int created() const { return created_; }
  /// Whether two backends ever had the port at once, or one was touched outside its own thread.
  bool misused() const { return misused_; }

 private:
  class Fake;
  static Completion complete(Predictor& predictor, const Grid& ink, const Context& context);

  std::atomic<int> allowed_ = kEndless;
  std::atomic<bool> plugged_ = true;
  std::atomic<int> alive_ = 0;
  std::atomic<int> created_ = 0;
  std::atomic<bool> port_taken_ = false;
  std::atomic<bool> misused_ = false;
  mutable std::mutex mutex_;
  std::vector<Grid> seen_;
  Context last_context_;
};

}  // namespace inkling
