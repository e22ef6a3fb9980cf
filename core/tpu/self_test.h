// A known-answer test of all 64 cells and of the vector unit, and then of the image's longest
// program.
#pragma once

#include <memory>

#include "core/tpu/device.h"

namespace inkling::tpu {

/// The test's weights and its program. An image that is built on top of this one can be tested as it stands.
Image self_test_image();

const Program& self_test_program(const Image& image);
Bytes self_test_input();

/// Throws Error, naming the first cell or lane that is wrong. The device must hold the image.
void run_self_test(Device& device, const std::shared_ptr<const Image>& image);

}  // namespace inkling::tpu
