#include "app/state/what_if/scenario.h"

#include <algorithm>
#include <array>
#include <string>

#include "core/error.h"

namespace inkling::what_if {
namespace {

using enum Dataflow;

// The large machines are on PCIe, which is left out. Their arrays and clocks are chosen to give the published
// int8 peak, and their memories the published bandwidth.
const std::array kPresets{
    Preset{"ours", "Ours", {}},
    // It loads an 8 x 8 x 8 tile in 64 cycles, and exchanges a matrix with the host for each layer.
    Preset{"baseline",
           "The baseline",
           {.design = {.tile_depth = 8, .memory_bytes = 2, .weight_bits = 16},
            .baud = 4'000'000,
            .framed = false,
            .offload = Offload::kAttention}},
    // What SCALE-Sim counts as compute cycles: one tile at a time, and no waiting for memory.
    Preset{"scale-sim",
           "SCALE-Sim",
           {.design = {.side = 32, .double_buffering = false, .memory_bytes = 0}, .baud = 0}},
    // 34 GB/s.
    Preset{"tpu-v1",
           "TPU v1",
           {.design = {.side = 256, .dataflow = kWeightStationary, .megahertz = 700, .memory_bytes = 48},
            .baud = 0}},
    // 394 TOPS and 820 GB/s.
    Preset{"tpu-v5e",
           "TPU v5e",
           {.design = {.side = 128,
                       .arrays = 8,
                       .dataflow = kWeightStationary,
                       .megahertz = 1503,
                       .memory_bytes = 546,
                       .cached = true,
                       .link_megabytes = 45'000,
                       .hop_nanoseconds = 1000},
            .baud = 0}},
    // An H100 SXM: 1,980 TOPS and 3,350 GB/s. A small output-stationary array stands for each tensor core.
    Preset{"gpu",
           "A GPU's tensor cores",
           {.design = {.side = 32,
                       .arrays = 528,
                       .megahertz = 1831,
                       .memory_bytes = 1830,
                       .cached = true,
                       .link_megabytes = 450'000},
            .baud = 0}},
};

}  // namespace

std::span<const Preset> presets() { return kPresets; }

const Scenario& preset(std::string_view id) {
  const auto found = std::ranges::find(presets(), id, &Preset::id);
  if (found == presets().end()) throw Error("there is no preset '" + std::string(id) + "'");
  return found->scenario;
}

}  // namespace inkling::what_if
