// The list of backends. The window's menu and the CLI's --backend are built from it.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "backends/backend.h"

namespace inkling {

inline constexpr auto kCpuBackend = "cpu";
inline constexpr auto kSimulatorBackend = "simulator";
inline constexpr auto kBoardBackend = "fpga";  ///< The one that uses a port.

/// Backends with the TPU's arithmetic must agree with each other in every bit and cycle.
enum class Arithmetic { kFloat, kTpu };

/// Each backend's folder has an entry.cpp that defines `BackendEntry FOLDER_entry()`.
struct BackendEntry {
  std::string_view id;     ///< As --backend spells it.
  std::string_view title;  ///< As the menu shows it.
  std::string_view summary;
  std::unique_ptr<Backend> (*create)(const BackendOptions&);
  std::string_view noun = title;  ///< As a sentence names what does the work, such as "the CPU".
  Arithmetic arithmetic = Arithmetic::kFloat;
};

/// The first is the default, and the reference that the others' results are held against.
std::span<const BackendEntry> registered_backends();

/// Throws Error for an unknown id, or a model that the backend cannot run.
std::unique_ptr<Backend> create_backend(std::string_view id, const BackendOptions& options);

}  // namespace inkling
