#include "backends/serial/system_ports.h"

#include "backends/backend.h"
#include "backends/serial/discovery.h"

namespace inkling::serial {

std::vector<std::string> SystemPorts::find() {
  if (choice_.empty()) return board_ports(list_ports());
  if (choice_ != kVirtualPort) return {choice_};
  if (!virtual_board_) virtual_board_ = std::make_unique<VirtualBoard>();
  return {virtual_board_->path()};
}

std::unique_ptr<Port> SystemPorts::open(const std::string& path) {
  return std::make_unique<SerialPort>(path, callbacks_);
}

}  // namespace inkling::serial
