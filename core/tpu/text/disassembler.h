// Instructions and images as the text that assembly.h reads.
#pragma once

#include <string>

#include "core/tpu/image.h"

namespace inkling::tpu {

/// One line, with the waits that apply: "matmul a128 = a0 * w256 overlap=0 length=64 count=8 shift=15".
std::string disassemble(const Instruction& instruction);

/// A whole file, which assembles to the same weights, code and programs. The notes become comments.
std::string disassemble(const Image& image);

}  // namespace inkling::tpu
