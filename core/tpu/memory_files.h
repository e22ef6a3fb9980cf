// An image as the files that the RTL reads at power-up, and that synthesis puts into a bitstream.
#pragma once

#include <map>
#include <string>

#include "core/tpu/image.h"

namespace inkling::tpu {

/// The text of each file, by its name. The RTL looks for them in a folder named image.
std::map<std::string, std::string> memory_files(const Image& image);

}  // namespace inkling::tpu
