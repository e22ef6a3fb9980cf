#pragma once

#include <string>

#include "core/random.h"

namespace inkling::tpu {

/// A .tpu file of every kind of instruction, on a few matrices that all are outputs. With `careless`, its
/// lines set their own waits, at random.
std::string random_source(Random& random, bool careless);

}  // namespace inkling::tpu
