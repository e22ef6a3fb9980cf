// The machine's numbers and doings, in words.
#pragma once

#include "app/state/inspection/cell_sum.h"

namespace inkling {

/// The number that a register stands for, or its bits as a whole number.
enum class Notation { kScaled, kDecimal, kHex };

/// Hex is two's complement, `bits` wide. A scaled number has about `figures` digits.
std::string number_text(tpu::Sum value, tpu::Format format, int bits, Notation notation, int figures = 4);

/// What the array does in that cycle, and what the vector unit does.
std::string array_doing(const Recording& recording, int cycle);
std::string vector_doing(const Recording& recording, int cycle);

/// What the sum is a part of, and how its numbers are scaled.
std::string sum_preface(const Recording& recording, const CellSum& sum, Notation notation);
/// How the finished sum becomes a value in memory.
std::string sum_outcome(const Recording& recording, const CellSum& sum, Notation notation);

}  // namespace inkling
