#include "backends/serial/verify.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "core/error.h"
#include "core/random.h"
#include "core/shapes/sampler.h"

namespace inkling::serial {
namespace {

/// Empty, full, chequered and striped first; then single cells, and their opposites.
Grid extreme_grid(int index, Random& random) {
  constexpr std::array<std::array<std::uint16_t, 2>, 6> kRowPairs{
      {{0, 0}, {0xffff, 0xffff}, {0xaaaa, 0x5555}, {0x5555, 0xaaaa}, {0xffff, 0}, {0xaaaa, 0xaaaa}}};
  Grid grid;
  if (index < std::ssize(kRowPairs)) {
    for (int y = 0; y < kSide; ++y) grid.rows[y] = kRowPairs[index][y % 2];
    return grid;
  }
  grid.set(Cell::at(random.below(kCells)));
  return index % 2 == 0 ? grid : ~grid;
}

Grid noise(Random& random) {
  const float density = random.uniform();
  Grid grid;
  for (int cell = 0; cell < kCells; ++cell) grid.set(Cell::at(cell), random.chance(density));
  return grid;
}

}  // namespace

std::vector<Grid> trial_grids(int count, std::uint64_t seed) {
  const Sampler sampler(shipped_library());
  Random random(seed);
  std::vector<Grid> grids;
  grids.reserve(count);
  for (int i = 0; i < count; ++i) {
    grids.push_back(i % 3 == 0   ? extreme_grid(i / 3, random)
                    : i % 3 == 1 ? noise(random)
                                 : sampler.sample(random).ink);
  }
  return grids;
}

Verifier::Verifier(tpu::Device& board, const std::shared_ptr<const Model>& model, Offload offload)
    : board_(board),
      offload_(offload),
      labels_(static_cast<int>(model->labels().size())),
      driver_(model, offload),
      simulator_(driver_.image()) {}

void Verifier::check(const Grid& ink) {
  const Grid previous = std::exchange(ink_, ink);  // Any part of the ink will do for the pen.
  hint_ = (hint_ + 1) % labels_;
  std::vector<Query> queries{{.ink = ink, .hint = {}, .pen = ink & previous}};
  if (offload_ == Offload::kModel) {
    queries.push_back({.ink = ink, .hint = hint_, .pen = queries.front().pen});
    for (Query query : {queries.front(), queries.back()}) {
      query.brief = true;
      queries.push_back(query);
    }
  }
  std::vector<Prediction> predictions(queries.size());
  driver_.predict(*this, {}, queries, predictions);
}

std::vector<tpu::Run> Verifier::run(const tpu::Program& program, std::span<const tpu::Bytes> inputs) {
  const auto actual = board_.run(program, inputs);
  auto expected = simulator_.run(program, inputs);
  for (std::size_t i = 0; i < inputs.size(); ++i, ++runs_) {
    if (actual[i] == expected[i]) continue;
    throw Error("The board differs from the simulator in the " + program.name + " program on the grid " +
                to_hex(ink_) + ": " + first_difference(actual[i], expected[i]));
  }
  return expected;
}

}  // namespace inkling::serial
