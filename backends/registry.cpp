#include "backends/registry.h"

#include "core/error.h"

namespace inkling {

std::unique_ptr<Backend> create_backend(std::string_view id, const BackendOptions& options) {
  std::string known;
  for (const BackendEntry& entry : registered_backends()) {
    if (entry.id == id) return entry.create(options);
    known += (known.empty() ? "" : ", ") + std::string(entry.id);
  }
  throw Error("there is no backend '" + std::string(id) + "'; choose from " + known);
}

}  // namespace inkling
