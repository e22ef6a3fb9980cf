// A design, and how a host is joined to it. The presets are a few well-known ones.
#pragma once

#include <span>
#include <string_view>

#include "backends/backend.h"
#include "core/tpu/estimate/design.h"

namespace inkling::what_if {

/// All but the design matter only to a drawing's pass.
struct Scenario {
  estimate::Design design{};
  int baud = BackendOptions{}.baud;  ///< Zero leaves the wire out.
  bool framed = true;                ///< Whether the wire carries our frames, or the bare values.
  Offload offload = Offload::kModel;

  friend bool operator==(const Scenario&, const Scenario&) = default;
};

struct Preset {
  std::string_view id;  ///< As --preset spells it.
  std::string_view title;
  Scenario scenario;
};

/// Ours comes first.
std::span<const Preset> presets();

/// Throws Error for an unknown id.
const Scenario& preset(std::string_view id);

}  // namespace inkling::what_if
