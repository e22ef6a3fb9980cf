// Tidy: the clean version that lies nearest to a wobbly drawing, at its size and in its place.
#pragma once

#include "core/completer/completer.h"

namespace inkling {

/// At most one for each name, best first. None for an empty grid.
std::vector<Tidied> tidied(const Library& library, const Completion& completion, const Context& context);

}  // namespace inkling
