// The weights file: a model as safetensors. docs/model.md describes it.
#pragma once

#include <filesystem>

#include "core/model/model.h"
#include "core/model/safetensors.h"

namespace inkling {

inline constexpr int kModelFormatVersion = 2;

/// Pass it to to_bytes() for the file's contents.
Safetensors to_safetensors(const Model& model);

/// Throws Error, unless every tensor is there, of the right shape and finite. Ignores other tensors.
/// Version 1 had no pen, so its pen embedding is zero.
Model to_model(const Safetensors& file);

/// Throws Error if it is missing or no whole number.
int metadata_number(const Safetensors& file, const std::string& key);

/// These throw Error, with the path in its message.
Safetensors load_safetensors(const std::filesystem::path& path);
Model load_model(const std::filesystem::path& path);

}  // namespace inkling
