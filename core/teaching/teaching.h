// Fine-tunes a model on a user's lessons, while it rehearses the shapes that it knows.
#pragma once

#include <functional>
#include <optional>

#include "core/teaching/model_bundle.h"

namespace inkling {

struct TeachingOptions {
  int steps = 0;    ///< With 0, as many as the lessons need.
  int threads = 0;  ///< With 0, one for each core.
  std::uint64_t seed = 1;
  /// Told of each step. Teaching stops as soon as it returns false.
  std::function<bool(int done, int steps)> on_step{};
};

/// Throws Error if the model's label table has no room for these lessons' names.
void check_room(const Model& model, const Lessons& lessons);

/// The same lessons on the same base give the same weights. Nothing, if it was stopped. Throws Error.
std::optional<ModelBundle> teach(const ModelBundle& base, const Lessons& lessons,
                                 const TeachingOptions& options = {});

/// Whether teach() made it from this model.
bool builds_on(const ModelBundle& taught, const Model& base);

/// What can be had of these lessons without more training, from an earlier teach() on the same base.
/// Since then they may have been renamed or removed, or lost drawings. What was added is left out.
ModelBundle recall(const ModelBundle& base, const ModelBundle& taught, const Lessons& lessons);

}  // namespace inkling
