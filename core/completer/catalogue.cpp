#include "core/completer/catalogue.h"

#include "core/grid/symmetry.h"

namespace inkling {

Catalogue::Catalogue(Library its_library) : library(std::move(its_library)) {
  for (const Shape& shape : library.shapes) {
    Entry& entry = entries[shape.name] = {&shape, {shape.forms.begin(), shape.forms.end()}};
    entry.prior = std::pow(std::min(shape.weight, 1.0F), tuning::kRarityPower);
    for (const bool upright : {true, false}) {
      for (const Pattern& pattern : entry.patterns) entry.symmetric |= pattern.is_symmetric(upright);
      for (const Sprite& sprite : shape.sprites) entry.symmetric |= is_symmetric(sprite.cells, upright);
    }
  }
}

const Catalogue::Entry* Catalogue::find(std::string_view name) const {
  const auto found = entries.find(name);
  return found == entries.end() ? nullptr : &found->second;
}

}  // namespace inkling
