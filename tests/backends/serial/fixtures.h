// What the tests of the whole chip share.
#pragma once

#include <gmock/gmock.h>

#include <cstdlib>
#include <memory>
#include <string>

#include "core/compiler/compiler.h"
#include "core/error.h"
#include "core/tpu/self_test.h"
#include "tests/core/model/reference.h"

namespace inkling::serial {

/// The quickest model to run. Each seed gives other weights.
inline std::shared_ptr<const Model> small_model(std::uint64_t seed = 1) {
  return std::make_shared<Model>(scrambled_model({.layers = 1, .heads = 1, .hidden = 32}, 5, seed));
}

inline std::shared_ptr<const tpu::Image> image_of(const Model& model) {
  return std::make_shared<tpu::Image>(tpu::compile(model));
}

/// The long tests do a seeded part of their work, unless INKLING_FULL is set.
inline int part_or_whole(int part, int whole) {
  return std::getenv("INKLING_FULL") != nullptr ? whole : part;
}

inline auto throws_with(const std::string& words) {
  return testing::ThrowsMessage<Error>(testing::HasSubstr(words));
}

}  // namespace inkling::serial
