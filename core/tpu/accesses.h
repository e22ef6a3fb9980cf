// The words of memory that the machine touches in a cycle.
#pragma once

#include "core/tpu/machine/machine.h"

namespace inkling::tpu {

struct Access {
  int instruction = 0;  ///< Its address.
  int word = 0;
  bool weights = false;  ///< Or else the activations.
  Part part = Part::kWhole;
  bool write = false;
};

/// Calls visit(access) for the feeder's reads, then the vector unit's, and then the write.
template <typename Visit>
void for_each_access(const Machine& machine, Visit visit) {
  for (const std::optional<Reads>& reads : {machine.matrix_reads(), machine.vector_reads()}) {
    if (!reads) continue;
    if (reads->x != Reads::kNone) visit(Access{.instruction = reads->instruction, .word = reads->x});
    if (reads->w != Reads::kNone)
      visit(Access{reads->instruction, reads->w, reads->source != Source::kActivations, reads->part});
  }
  if (const std::optional<Write> write = machine.write())
    visit(
        Access{.instruction = write->instruction, .word = write->address % kActivationWords, .write = true});
}

}  // namespace inkling::tpu
