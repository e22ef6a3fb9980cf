#pragma once

#include "app/state/what_if/outcome.h"

namespace inkling::what_if {

inline Subject passes_of(const Model& model, const Grid& ink = {}) {
  return PassProfiler(std::make_shared<Model>(model)).profile({ink, {}});
}

inline Subject one_product(std::int64_t m, std::int64_t n, std::int64_t k) {
  return estimate::Workload{gemm("", m, n, k)};
}

inline Outcome::Drawing drawing_of(const Outcome& outcome) {
  return outcome.drawing.value_or(Outcome::Drawing{});
}

}  // namespace inkling::what_if
