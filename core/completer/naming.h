// The names that go with the suggestions.
#pragma once

#include "core/completer/guesses.h"

namespace inkling {

/// The likeliest few, the pinned one and the suggestions', with the first suggestion's in the lead.
std::vector<Name> names_for(const std::vector<Suggestion>& suggestions, const Guesses& guesses,
                            const Ink& ink);

}  // namespace inkling
