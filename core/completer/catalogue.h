// The library, made ready for fitting.
#pragma once

#include <map>

#include "core/completer/pattern.h"

namespace inkling {

struct Catalogue {
  struct Entry {
    const Shape* shape = nullptr;
    std::vector<Pattern> patterns;
    bool symmetric = false;  ///< Some way of drawing it is its own mirror image.
  };

  explicit Catalogue(Library its_library);
  Catalogue(const Catalogue&) = delete;

  /// Null if there is no such shape.
  const Entry* find(std::string_view name) const;

  Library library;
  std::map<std::string_view, Entry> entries;
};

}  // namespace inkling
