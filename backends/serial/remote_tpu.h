// The TPU at the far end of a link: its memory and its programs, as requests.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "backends/serial/link.h"
#include "core/tpu/device.h"

namespace inkling::serial {

/// Every call needs a board that has been opened, and throws what Link::exchange() throws.
class RemoteTpu final : public tpu::Device {
 public:
  /// Memory is compared and uploaded in blocks of this many values, so an upload that was cut off resumes.
  static constexpr std::size_t kBlockValues = 4096;

  /// Before it uploads a block, it calls `on_progress` with the percentage done.
  RemoteTpu(Link& link, std::function<void(int)> on_progress)
      : link_(link), on_progress_(std::move(on_progress)) {}

  /// Uploads the blocks whose checksums on the chip differ, and checks them again.
  void load(std::shared_ptr<const tpu::Image> image) override;
  std::vector<tpu::Run> run(const tpu::Program& program, std::span<const Bytes> inputs) override;

 private:
  struct Block {
    std::uint32_t address = 0;
    Bytes bytes;
  };

  std::vector<Block> differing(std::vector<Block> blocks);

  Link& link_;
  std::function<void(int)> on_progress_;
};

}  // namespace inkling::serial
