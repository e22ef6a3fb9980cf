// Models, grids and programs for the tests of the simulator and of the RTL.
#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "core/model/model.h"
#include "core/random.h"
#include "core/tpu/image.h"

namespace inkling::tpu {

/// Every mix of 1 to 3 layers, 1, 2 or 4 heads and a feed-forward width of 32, 64 or 128, and a few at the
/// machine's limits. Their label counts vary, and their matrices are rounded as training leaves them.
std::vector<Model> random_models();

std::string describe(const Model& model);

/// A full grid and an empty one, then shapes and noise by turns. Every other one has a hint, and most have a
/// pen.
std::vector<Query> varied_queries(const Model& model, int count);

/// Values of every magnitude, with many at the ends of the range.
std::vector<Word> extreme_words(Random& random, int count);

/// For a random program: all of the activations, with a hint that stays within its weights.
Bytes random_input(Random& random);

/// A valid one, which reads nothing that it writes.
Instruction random_instruction(Random& random);

/// Of random instructions. It takes all of the activations, and its output is the last
/// quarter.
std::pair<std::shared_ptr<const Image>, Program> random_program(Random& random);

}  // namespace inkling::tpu
