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
  /// Memory is compared and uploaded in blocks of this many words, so an upload that was cut off resumes.
  static constexpr std::size_t kBlockWords = 4096;

  explicit RemoteTpu(Link& link) : link_(link) {}

  /// Makes the board hold the segments: uploads the blocks whose checksums on the chip differ, and checks
  /// them again. Before each block it calls `on_progress` with the percentage done.
  void load(std::span<const tpu::Segment> segments, const std::function<void(int)>& on_progress);

  void load(std::shared_ptr<const tpu::Image> image) override {
    load(image->segments(), [](int) {});
  }
  std::vector<tpu::Run> run(const tpu::Program& program, std::span<const Bytes> inputs) override;

 private:
  struct Block {
    std::uint32_t address = 0;
    Bytes bytes;
  };

  std::vector<Block> differing(std::vector<Block> blocks);

  Link& link_;
};

}  // namespace inkling::serial
