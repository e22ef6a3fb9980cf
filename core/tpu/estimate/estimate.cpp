#include "core/tpu/estimate/estimate.h"

#include <array>
#include <cmath>

#include "core/error.h"

namespace inkling::estimate {
namespace {

/// Clocks for a sweep to leave our vector unit's pipeline, and for sums to leave our array's.
constexpr int kSweepLatency = 18;
constexpr int kDrainLatency = 28;

/// Of a result, on its way from chip to chip.
constexpr int kResultBytes = 2;
constexpr double kMaxRingCycles = 1e18;

void check_size(std::span<const Stage> workload, int batch) {
  double macs = 0;
  for (const Stage& stage : workload) {
    const Product& product = stage.product;
    if (std::min({product.rows, product.depth, product.columns, product.count}) < 1)
      throw Error("a product's sizes must be at least 1");
    double each = batch;
    for (const std::int64_t size : {product.rows, product.depth, product.columns, product.count})
      each *= static_cast<double>(size);
    macs += each;
  }
  if (macs == 0) throw Error("there is no product to estimate");
  if (macs > kMaxMacs) throw Error("the workload, with its batch, has more than 10^16 multiply-accumulates");
}

/// Inputs that share the right operand are more rows of one product.
Product batched(Product product, int batch) {
  (product.stored ? product.rows : product.count) *= batch;
  return product;
}

/// Each chip takes a slice of the depth, and so has a part of every sum.
Product slice_for_a_chip(Product product, int chips) {
  product.depth = divide_up(product.depth, chips);
  return product;
}

/// A ring all-reduce of the parts. In each of 2 (n - 1) steps, every chip sends an nth of them to the next.
double ring_cycles(const Product& product, const Design& design) {
  const auto bytes = static_cast<double>(product.count * product.rows * product.columns * kResultBytes);
  const double step_microseconds =
      design.hop_nanoseconds / 1e3 + bytes / design.chips / design.link_megabytes;
  return std::ceil(2 * (design.chips - 1) * step_microseconds * design.megahertz);
}

/// The rows go through the vector unit in this many groups.
std::int64_t groups(const VectorWork& work, const Design& design) {
  return divide_up(work.rows * design.batch, design.side * design.arrays);
}

std::int64_t cycles_of(const VectorWork& work, const Design& design) {
  return groups(work, design) * (work.reads + work.sweeps * kSweepLatency);
}

std::int64_t exposed(std::int64_t cycles, std::int64_t cover) {
  return std::max<std::int64_t>(0, cycles - cover);
}

/// Half of the rows are worked on while the product before finishes the others, and the others while the
/// product after starts on the first. With one group of rows there are no halves, and nothing hides.
std::int64_t exposed_between(const VectorWork& work, std::int64_t before, std::int64_t after,
                             const Design& design) {
  if (groups(work, design) < 2) return cycles_of(work, design);
  const std::int64_t half = cycles_of(work, design) / 2 + kDrainLatency;
  return exposed(half, before / 2) + exposed(half, after / 2);
}

Estimate count(const Design& design, std::span<const Stage> workload) {
  Estimate total;
  std::vector<std::int64_t> cycles;
  double ring = 0;
  for (const Stage& stage : workload) {
    const Product whole = batched(stage.product, design.batch);
    const Product slice = slice_for_a_chip(whole, design.chips);
    const Cost each = cost(slice, design);
    total.macs += whole.macs();
    total.skipped_macs += each.skipped_macs * whole.depth / slice.depth;
    total.tiles += each.tiles;
    total.bytes += each.bytes;
    total.array_cycles += each.compute;
    total.memory_cycles += each.cycles - each.compute;
    if (design.double_buffering && each.load > each.compute) total.hidden_cycles += each.compute;
    ring += ring_cycles(whole, design);
    cycles.push_back(each.cycles);
  }
  if (ring > kMaxRingCycles) throw Error("the chips would spend more than 10^18 cycles on the ring");
  total.ring_cycles = std::llround(ring);

  cycles.push_back(0);  // Nothing comes after the last product.
  for (std::size_t n = 0; n < workload.size(); ++n) {
    total.vector_cycles += exposed(cycles_of(workload[n].beside, design), cycles[n]) +
                           exposed_between(workload[n].after, cycles[n], cycles[n + 1], design);
  }
  return total;
}

}  // namespace

Estimate estimate(const Design& design, std::span<const Stage> workload) {
  check(design);
  check_size(workload, design.batch);
  Estimate total = count(design, workload);
  const auto operations = static_cast<double>(2 * (total.macs - total.skipped_macs));
  total.time = decltype(total.time){static_cast<double>(total.cycles()) / design.megahertz};
  total.roof = roofline(design);
  total.intensity = operations / (static_cast<double>(total.bytes) * design.chips);
  total.delivered = operations / std::chrono::duration<double>(total.time).count();
  total.utilisation = total.delivered / total.roof.peak;
  return total;
}

std::string_view bottleneck(const Estimate& estimate) {
  // For the rest of the arrays' time a cell holds padding, or the array fills or drains.
  const double working = estimate.utilisation * static_cast<double>(estimate.cycles()) /
                         static_cast<double>(estimate.array_cycles);
  using Cause = std::pair<std::int64_t, std::string_view>;
  const std::array causes{
      Cause{estimate.array_cycles - estimate.hidden_cycles, working < 0.5 ? "empty cells" : "the array"},
      Cause{estimate.memory_cycles + estimate.hidden_cycles, "the memory"},
      Cause{estimate.vector_cycles, "the vector unit"}, Cause{estimate.ring_cycles, "the ring"}};
  return std::ranges::max_element(causes, {}, &Cause::first)->second;
}

}  // namespace inkling::estimate
