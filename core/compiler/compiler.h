// Quantises a model, and schedules it into programs for the TPU.
#pragma once

#include "core/compiler/offload.h"
#include "core/compiler/programs.h"
#include "core/model/model.h"
#include "core/tpu/image.h"

namespace inkling::tpu {

/// The same model gives the same image on every computer. Throws Error, with the sizes, if it does not fit.
Image compile(const Model& model);

}  // namespace inkling::tpu
