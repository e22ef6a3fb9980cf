#include "core/tpu/estimate/fit.h"

#include <algorithm>
#include <climits>

namespace inkling::estimate {
namespace {

/// A DSP multiplies 25 bits by 18. An activation takes the narrower side.
constexpr int kDspBits = 25;
constexpr int kDspsInALane = 2;

/// A 36-Kb block, without its parity bits.
constexpr int kBlockBytes = 4096;
constexpr int kBlockBytesACycle = 8;
/// For the activations and the program.
constexpr int kOtherBlocks = 8;

}  // namespace

Resources resources(const Design& design, std::span<const Stage> workload) {
  std::int64_t weights = 0;
  for (const Stage& stage : workload) {
    const Product& product = stage.product;
    if (product.stored) weights += product.count * divide_up(product.depth, design.chips) * product.columns;
  }
  // A memory that always keeps up gives every array a line of weights in each cycle.
  const std::int64_t lanes = design.side * design.arrays;
  const std::int64_t bytes_a_cycle =
      design.memory_bytes > 0 ? design.memory_bytes : divide_up(lanes * design.weight_bits, CHAR_BIT);
  return {
      .dsps = lanes * (design.side * divide_up(design.weight_bits, kDspBits) + kDspsInALane),
      .block_rams = kOtherBlocks + std::max(divide_up(weights * design.weight_bits, CHAR_BIT * kBlockBytes),
                                            divide_up(bytes_a_cycle, kBlockBytesACycle))};
}

}  // namespace inkling::estimate
