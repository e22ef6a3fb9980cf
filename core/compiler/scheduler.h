// Writes the network as instructions, in an order that keeps the array busy.
#pragma once

#include <string>
#include <vector>

#include "core/compiler/lines.h"

namespace inkling::tpu {

/// A program before it is assembled.
struct Schedule {
  std::string name;
  std::vector<Line> lines;
  int input_bytes = 0;
  int output_values = 0;
  bool bytes = false;  ///< The output's values are bytes.
  std::int64_t macs = 0;
};

/// The activation words that a whole pass uses.
int activation_words(const Config& config);

Schedule schedule_pass(const Model& model, Quantiser& quantiser, PassKind pass);

/// One layer's attention block, from tokens in Q8.8 to their update in Q8.8.
Schedule schedule_attention(const Model& model, Quantiser& quantiser, int layer);

}  // namespace inkling::tpu
