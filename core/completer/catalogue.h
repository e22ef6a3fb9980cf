// The library, made ready for fitting.
#pragma once

#include <unordered_map>

#include "core/completer/pattern.h"

namespace inkling {

struct Catalogue {
  struct Entry {
    const Shape* shape = nullptr;
    std::vector<Pattern> patterns;
    float prior = 1;         ///< Scales the network's probability.
    bool symmetric = false;  ///< Some way of drawing it is its own mirror image.
  };

  explicit Catalogue(Library its_library);
  Catalogue(const Catalogue&) = delete;

  /// Null if there is no such shape.
  const Entry* find(std::string_view name) const;

  Library library;
  std::unordered_map<std::string_view, Entry> entries;
};

}  // namespace inkling
