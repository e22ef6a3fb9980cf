#include "core/tpu/estimate/estimate.h"

#include "backends/serial/wire.h"
#include "core/compiler/workload.h"

namespace inkling::estimate {
namespace {

/// Clocks for a sweep to leave the vector unit's pipeline, and for sums to leave the array's.
constexpr int kSweepLatency = 18;
constexpr int kDrainLatency = 28;

/// A lane takes a token, so the tokens go through the vector unit in this many groups.
std::int64_t groups(const Design& design) { return divide_up(kTokens * design.batch, design.side); }

std::int64_t cycles_of(const VectorWork& work, const Design& design) {
  return groups(design) * work.rows * (work.reads + work.sweeps * kSweepLatency);
}

std::int64_t exposed(std::int64_t work, std::int64_t cover) {
  return std::max<std::int64_t>(0, work - cover);
}

/// Half of the tokens are worked on while the product before finishes the others, and the others while the
/// product after starts on the first. With one group of tokens there are no halves, and nothing hides.
std::int64_t exposed_between(std::int64_t work, std::int64_t before, std::int64_t after,
                             const Design& design) {
  if (work == 0 || groups(design) < 2) return work;
  const std::int64_t half = work / 2 + kDrainLatency;
  return exposed(half, before / 2) + exposed(half, after / 2);
}

/// Fills in the counts, and returns the weights read.
std::int64_t count(const std::vector<Stage>& stages, const Design& design, Estimate& total) {
  std::vector<Cost> costs;
  costs.reserve(stages.size() + 1);
  for (const Stage& stage : stages) costs.push_back(cost(stage.product, design));
  costs.emplace_back();

  std::int64_t weights = 0;
  for (std::size_t n = 0; n < stages.size(); ++n) {
    const Cost& each = costs[n];
    weights += each.weights;
    total.macs += stages[n].product.macs();
    total.tiles += each.tiles;
    total.array_cycles += each.compute;
    total.memory_cycles += each.cycles - each.compute;
    total.vector_cycles +=
        exposed(cycles_of(stages[n].beside, design), each.cycles) +
        exposed_between(cycles_of(stages[n].after, design), each.cycles, costs[n + 1].cycles, design);
  }
  return weights;
}

void time_wire(const Design& design, const Model& model, Estimate& total) {
  if (design.baud == 0) return;
  const bool whole = design.offload == Offload::kModel;
  const int tokens = 2 * kTokens * kWidth;
  const int in = whole ? kCells / 8 : tokens;
  const int out =
      whole ? kCells + 8 * static_cast<int>(divide_up(model.tensors().label_table.rows, 8)) : tokens;
  const std::int64_t runs = design.batch * (whole ? 1 : model.config().layers);
  const auto traffic =
      design.framed ? serial::run_traffic(in, out, runs) : serial::Traffic{in * runs, out * runs};
  total.wire_out = serial::wire_time(traffic.out, design.baud);
  total.wire_back = serial::wire_time(traffic.back, design.baud);
}

}  // namespace

Estimate estimate(const Design& design, const Model& model, const Activations& activations) {
  check(design);
  const Config& config = model.config();
  const std::vector<Stage> block = attention_block(config, design.batch);
  Estimate one_block;
  count(block, design, one_block);

  Estimate total;
  std::int64_t weights = 0;
  if (design.offload == Offload::kModel) {
    weights = count(naming_pass(model, activations, design.batch), design, total);
  } else {
    for (int layer = 0; layer < config.layers; ++layer) weights += count(block, design, total);
  }
  total.attention_tiles = one_block.tiles;
  total.attention_cycles = one_block.cycles();

  const auto operations = static_cast<double>(2 * total.macs);
  total.chip = Microseconds{static_cast<double>(total.cycles()) / design.megahertz};
  time_wire(design, model, total);
  total.roof = roofline(design);
  total.intensity = operations / static_cast<double>(weights * design.value_bytes);
  total.delivered = operations / std::chrono::duration<double>(total.chip).count();
  total.utilisation = total.delivered / total.roof.peak;
  total.break_even_rows = compute_bound_rows(total.roof, kWidth, config.hidden, design.value_bytes);
  return total;
}

std::string_view bottleneck(const Estimate& estimate) {
  if (estimate.wire_out + estimate.wire_back > estimate.chip) return "the wire";
  if (estimate.memory_cycles > std::max(estimate.array_cycles, estimate.vector_cycles)) return "the memory";
  return estimate.vector_cycles > estimate.array_cycles ? "the vector unit" : "the array";
}

}  // namespace inkling::estimate
