// What a TPU sends for a brief query: the cells above a probability, "finished", and the best of the scores.
#pragma once

namespace inkling::tpu {

inline constexpr double kFaintestCell = 0.025;
inline constexpr int kBestScores = 32;

}  // namespace inkling::tpu
