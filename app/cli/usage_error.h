#pragma once

#include "core/error.h"

namespace inkling::cli {

/// A mistake in the command line, which has an exit status of its own.
class UsageError : public Error {
 public:
  using Error::Error;
};

}  // namespace inkling::cli
