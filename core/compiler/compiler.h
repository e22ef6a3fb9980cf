// Quantises a model, and schedules it into programs for the TPU.
#pragma once

#include "core/compiler/offload.h"
#include "core/compiler/programs.h"
#include "core/model/model.h"
#include "core/tpu/image.h"

namespace inkling::tpu {

/// The image holds the self-test, then each layer's attention program, and for Offload::kModel the naming and
/// hinted programs. So a board that holds the whole model also holds the attention's image.
///
/// The same model gives the same image on every computer. Throws Error, with the sizes, if it does not fit.
Image compile(const Model& model, Offload offload = Offload::kModel);

}  // namespace inkling::tpu
