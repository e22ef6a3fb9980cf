// The files of this folder that are built into the programs.
#pragma once

#include <string_view>

namespace inkling::resources {

/// The text of shapes/*.shapes.
std::string_view shapes();

/// The bytes of model.safetensors.
std::string_view model();

/// The bytes of scorer.safetensors.
std::string_view scorer();

/// The bytes of desktop/inkling.png.
std::string_view icon();

}  // namespace inkling::resources
