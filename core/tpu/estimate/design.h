// A TPU that nobody has to build: the few numbers that decide how fast it would be.
#pragma once

#include <span>
#include <string_view>

#include "core/tpu/dataflow.h"

namespace inkling::estimate {

/// The defaults are our machine.
struct Design {
  int side = 8;    ///< Of an array. Each brings as many lanes to the vector unit.
  int arrays = 1;  ///< On a chip. They share its memory, and a product's tiles are dealt out among them.
  Dataflow dataflow = Dataflow::kOutputStationary;
  /// The most steps that an output-stationary tile can have. Zero if operands stream, and there is no limit.
  int tile_depth = 0;
  bool double_buffering = true;
  bool zero_skipping = false;
  int megahertz = 100;

  int memory_bytes = 8;  ///< A cycle. Zero stands for a memory that always keeps up.
  int weight_bits = 8;
  /// Off the chip, the memory holds everything, and a cache lets each number cross just once. Otherwise it
  /// holds only the weights, which are read whenever a tile needs them.
  bool cached = false;

  int chips = 1;             ///< In a ring.
  int link_megabytes = 100;  ///< A second, from a chip to the next.
  int hop_nanoseconds = 0;

  int batch = 1;  ///< Inputs that share a reading of the weights.

  friend bool operator==(const Design&, const Design&) = default;
};

/// One of a design's numbers. Checks, options, forms and sweeps all follow the table of these.
struct Setting {
  int Design::*field;
  std::string_view id;  ///< As its option spells it.
  std::string_view title;
  std::string_view unit;
  std::string_view help;
  int least;
  int most;
};

/// Likewise, for what is on or off.
struct Switch {
  bool Design::*field;
  std::string_view id;
  std::string_view title;
  std::string_view help;
};

std::span<const Setting> settings();
std::span<const Switch> switches();

/// The ring's settings play no part while there is one chip.
bool matters(const Setting& setting, const Design& design);

/// Throws Error for an unknown id.
const Setting& setting(std::string_view id);

/// Throws Error for a number that is out of range.
void check(const Design& design);

}  // namespace inkling::estimate
