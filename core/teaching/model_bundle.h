// A model together with the shapes that its labels stand for, which is what a completer needs.
// A weights file holds all of it.
#pragma once

#include <filesystem>
#include <string>

#include "core/model/model_file.h"
#include "core/teaching/lesson.h"

namespace inkling {

struct ModelBundle {
  Model model;
  std::string shapes;  ///< The text of the library that it was trained on, or empty for the shipped library.
  Lessons lessons;     ///< What it has been taught since.
  std::string base;    ///< The fingerprint of the model that learnt them.

  /// The library and the lessons. Each of a lesson's drawings costs the completer time, hence the limit.
  Library library(int drawings = 10) const;

  friend bool operator==(const ModelBundle&, const ModelBundle&) = default;
};

ModelBundle shipped_bundle();

Safetensors to_safetensors(const ModelBundle& bundle);

/// The bytes of its weights file. Throws Error if load_bundle() would refuse them.
std::string weights_file(const ModelBundle& bundle);

/// Throws Error, with the path in its message.
ModelBundle load_bundle(const std::filesystem::path& path);

}  // namespace inkling
