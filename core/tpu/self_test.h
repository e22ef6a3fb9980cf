// A known-answer test of all 64 cells and of the vector unit, which every image holds, and then of one
// whole pass.
#pragma once

#include <memory>

#include "backends/systolic/device.h"

namespace inkling::tpu {

/// Appends its weights and its program.
void add_self_test(Image& image);

Bytes self_test_input();

/// Throws Error, naming the first cell or lane that is wrong. The device must hold the image.
void run_self_test(Device& device, const std::shared_ptr<const Image>& image);

}  // namespace inkling::tpu
