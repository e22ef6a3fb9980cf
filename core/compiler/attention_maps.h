// What each head attended to, read from the machine's memory as it ran a model's programs.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/model/model.h"
#include "core/tpu/recording.h"

namespace inkling::tpu {

/// One head's softmax, by [token][the token that it looks at].
struct AttentionMap {
  using Square = std::array<std::array<float, kTokens>, kTokens>;

  int layer = 0;
  int head = 0;
  Square scores{};  ///< As the machine held them, converted to natural logits.
  Square table{};   ///< What the machine made of them.
  Square exact{};   ///< What exp and division make of them.
};

/// By layer, then by head. The recordings are those of one pass, of a model with that many heads.
std::vector<AttentionMap> attention_maps(std::span<const Recording> recordings, int heads);

}  // namespace inkling::tpu
