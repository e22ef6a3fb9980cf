// A TPU that nobody has to build: the few numbers that decide how fast it would be.
#pragma once

#include <span>
#include <string_view>

#include "backends/backend.h"

namespace inkling::estimate {

inline constexpr int kMaxSide = 1024;
inline constexpr int kMaxMemoryWidth = 65'536;
inline constexpr int kMaxBatch = 4096;
inline constexpr int kMaxMegahertz = 10'000;

/// What stays in a cell while the rest flows past.
enum class Dataflow { kOutputStationary, kWeightStationary };

/// The defaults are our machine.
struct Design {
  int side = 8;  ///< Of the array. The vector unit has as many lanes.
  Dataflow dataflow = Dataflow::kOutputStationary;
  int memory_width = 8;  ///< Weights a cycle. Activations come from a buffer that keeps up.
  int value_bytes = 2;
  /// The most steps that an output-stationary tile can have. Zero if operands stream, and there is no limit.
  int tile_depth = 0;
  bool double_buffering = true;
  bool zero_skipping = false;
  int megahertz = 100;

  int baud = 12'000'000;  ///< Zero leaves the wire out.
  bool framed = true;     ///< Whether the wire carries our frames, or the bare values.
  Offload offload = Offload::kModel;
  int batch = 1;  ///< Drawings at once.

  friend bool operator==(const Design&, const Design&) = default;
};

/// Throws Error for a number that is out of range.
void check(const Design& design);

struct Preset {
  std::string_view id;  ///< As --preset spells it.
  std::string_view title;
  Design design;
};

/// Ours comes first.
std::span<const Preset> presets();

/// Throws Error for an unknown id.
const Design& preset(std::string_view id);

}  // namespace inkling::estimate
