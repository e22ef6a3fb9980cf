// The programs that the compiler puts in a model's image, and what they take as input.
#pragma once

#include <string>

#include "core/model/predictor.h"
#include "core/tpu/image.h"

namespace inkling::tpu {

inline constexpr auto kNamingProgram = "naming";
inline constexpr auto kHintedProgram = "hinted";
inline std::string attention_program_name(int layer) { return "attention " + std::to_string(layer + 1); }

/// These throw Error if the image has no such program.
inline const Program& naming_program(const Image& image) { return image.program(kNamingProgram); }
inline const Program& hinted_program(const Image& image) { return image.program(kHintedProgram); }
inline const Program& attention_program(const Image& image, int layer) {
  return image.program(attention_program_name(layer));
}

/// The input of the naming program or, with a hint, of the hinted one.
Bytes encode_query(const Query& query);

}  // namespace inkling::tpu
