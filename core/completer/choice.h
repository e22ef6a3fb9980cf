// From scored candidates to the few suggestions that are shown.
#pragma once

#include "core/completer/candidates.h"

namespace inkling {

/// Best first, and each unlike those before it. What is on show gets a head start, and what the user is
/// tracing stays first. After that comes an empty one, if the drawing is best left as it is.
std::vector<Suggestion> choose(std::vector<Candidate> candidates, const Guesses& guesses, const Ink& ink,
                               const Context& context);

}  // namespace inkling
