#include "core/compiler/attention_maps.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/compiler/layout.h"

namespace inkling::tpu {
namespace {

AttentionMap::Square read_head(const Memory& memory, int address, int head, double scale) {
  AttentionMap::Square square{};
  for (int token = 0; token < kTokens; ++token) {
    for (int other = 0; other < kTokens; ++other) {
      const int word = address + (head * kTokens * kTokens + value_index(token, other, kTokens)) / kLanes;
      square[token][other] = static_cast<float>(memory.activation(word)[token % kLanes] * scale);
    }
  }
  return square;
}

AttentionMap::Square exact_softmax(AttentionMap::Square rows) {
  for (auto& row : rows) {
    const float most = *std::ranges::max_element(row);
    float total = 0;
    for (float& value : row) total += value = std::exp(value - most);
    for (float& value : row) value /= total;
  }
  return rows;
}

}  // namespace

std::vector<AttentionMap> attention_maps(std::span<const Recording> recordings, int heads) {
  std::vector<AttentionMap> maps;
  for (const Recording& recording : recordings) {
    for (const TracedInstruction& traced : recording.trace().instructions) {
      const Instruction& softmax = traced.instruction;
      if (softmax.opcode != Opcode::kSoftmax) continue;
      const Machine before = recording.machine_at(traced.first_cycle);
      const Machine after = recording.machine_at(traced.end_cycle);
      for (int n = 0; n < softmax.count / kHalves; ++n) {
        const int earlier = static_cast<int>(maps.size());
        const auto scores =
            read_head(before.memory(), softmax.x, n, std::numbers::ln2 / traced.note.x.unit());
        maps.push_back({.layer = earlier / heads,
                        .head = earlier % heads,
                        .scores = scores,
                        .table = read_head(after.memory(), softmax.out, n, 1 / kShareFormat.unit()),
                        .exact = exact_softmax(scores)});
      }
    }
  }
  return maps;
}

}  // namespace inkling::tpu
