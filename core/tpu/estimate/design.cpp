#include "core/tpu/estimate/design.h"

#include <array>
#include <string>

#include "core/error.h"

namespace inkling::estimate {
namespace {

constexpr std::array kPresets{
    Preset{"ours", "Ours", {}},
    // It loads an 8 x 8 x 8 tile in 64 cycles, and exchanges a matrix with the host for each layer.
    Preset{"baseline",
           "The baseline",
           {.memory_width = 1,
            .tile_depth = 8,
            .baud = 4'000'000,
            .framed = false,
            .offload = Offload::kAttention}},
    // 34 GB/s of 8-bit weights is 48 a cycle. It is on PCIe, which is left out.
    Preset{"tpu-v1",
           "TPU v1",
           {.side = 256,
            .dataflow = Dataflow::kWeightStationary,
            .memory_width = 48,
            .value_bytes = 1,
            .megahertz = 700,
            .baud = 0}},
};

void require(const std::string& what, int value, int least, int most) {
  if (value >= least && value <= most) return;
  throw Error(what + " must be from " + std::to_string(least) + " to " + std::to_string(most) + ", not " +
              std::to_string(value));
}

}  // namespace

void check(const Design& design) {
  require("the array's side", design.side, 1, kMaxSide);
  require("the memory width", design.memory_width, 1, kMaxMemoryWidth);
  require("a value's bytes", design.value_bytes, 1, 8);
  require("the tile depth", design.tile_depth, 0, kMaxHidden);
  require("the clock, in MHz,", design.megahertz, 1, kMaxMegahertz);
  require("the baud rate", design.baud, 0, INT32_MAX);
  require("the batch", design.batch, 1, kMaxBatch);
}

std::span<const Preset> presets() { return kPresets; }

const Design& preset(std::string_view id) {
  for (const Preset& each : kPresets) {
    if (each.id == id) return each.design;
  }
  throw Error("there is no preset '" + std::string(id) + "'");
}

}  // namespace inkling::estimate
