// Writes the network as instructions, in an order that keeps the array busy.
#pragma once

#include "core/compiler/quantiser.h"
#include "core/tpu/image.h"

namespace inkling::tpu {

/// The activation words that a model's programs use.
int activation_words(const Config& config);

/// Appends the naming, hinted and attention programs to the image.
void schedule(const Model& model, const QuantisedModel& quantised, Image& image);

}  // namespace inkling::tpu
