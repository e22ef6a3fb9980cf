#include "core/tpu/estimate/design.h"

#include <algorithm>
#include <array>
#include <string>

#include "core/error.h"

namespace inkling::estimate {
namespace {

constexpr std::array kSettings{
    Setting{&Design::side, "array", "Array side", "", "Cells along an array's side", 1, 1024},
    Setting{&Design::arrays, "arrays", "Arrays", "on a chip", "Arrays on a chip, which share its memory", 1,
            1024},
    Setting{&Design::megahertz, "clock", "Clock", "MHz", "The clock, in MHz", 1, 10'000},
    Setting{&Design::memory_bytes, "memory-bytes", "Memory", "bytes a cycle",
            "Bytes that the memory moves in a cycle. With 0 it always keeps up", 0, 65'536},
    Setting{&Design::weight_bits, "weight-bits", "Weight width", "bits", "Bits in a weight", 1, 32},
    Setting{&Design::batch, "batch", "Batch", "", "Inputs at once", 1, 4096},
    Setting{&Design::chips, "chips", "Chips", "", "Chips, joined by a ring all-reduce", 1, 1024},
    Setting{&Design::link_megabytes, "link", "Link", "MB/s", "From a chip to the next, in MB a second", 1,
            1'000'000},
    Setting{&Design::hop_nanoseconds, "hop", "Hop", "ns", "The delay from a chip to the next, in ns", 0,
            1'000'000},
};

constexpr std::array kSwitches{
    Switch{&Design::double_buffering, "double-buffering", "Double buffering",
           "Load a tile while another computes"},
    Switch{&Design::zero_skipping, "zero-skipping", "Zero skipping",
           "Skip steps whose activations are all zero"},
    Switch{&Design::cached, "cache", "Off-chip memory, cached",
           "Each weight, operand and result crosses the memory once"},
};

}  // namespace

std::span<const Setting> settings() { return kSettings; }

std::span<const Switch> switches() { return kSwitches; }

bool matters(const Setting& setting, const Design& design) {
  const bool of_the_ring =
      setting.field == &Design::link_megabytes || setting.field == &Design::hop_nanoseconds;
  return design.chips > 1 || !of_the_ring;
}

const Setting& setting(std::string_view id) {
  const auto found = std::ranges::find(settings(), id, &Setting::id);
  if (found == settings().end()) throw Error("there is no setting '" + std::string(id) + "'");
  return *found;
}

void check(const Design& design) {
  for (const Setting& each : kSettings) {
    const int value = design.*each.field;
    if (value >= each.least && value <= each.most) continue;
    throw Error("the setting '" + std::string(each.id) + "' must be from " + std::to_string(each.least) +
                " to " + std::to_string(each.most) + ", not " + std::to_string(value));
  }
}

}  // namespace inkling::estimate
