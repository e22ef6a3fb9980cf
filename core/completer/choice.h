// From scored candidates to the few suggestions that are shown.
#pragma once

#include "core/completer/candidates.h"

namespace inkling {

/// Best first, and each unlike those before it. Only the first can be empty. What is on show gets a head
/// start, and what the user is tracing stays as it is.
std::vector<Suggestion> choose(std::vector<Candidate> candidates, const Guesses& guesses, const Ink& ink,
                               const Context& context);

}  // namespace inkling
