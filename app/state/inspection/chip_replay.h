// A program's run on the simulator of our chip: the drawing's pass, or a user's own.
#pragma once

#include <memory>

#include "app/state/inspection/replay.h"
#include "core/tpu/recording.h"
#include "core/tpu/text/assembly.h"

namespace inkling::inspection {

class ChipReplay final : public Replay {
 public:
  /// Of one of an assembly's programs. It opens as the first operands are about to enter the array.
  ChipReplay(const tpu::Assembly& assembly, int program);
  /// Of a program with no named matrices. It opens where the first input that is not zero enters the array.
  ChipReplay(std::shared_ptr<const tpu::Image> image, tpu::Recording recording);

  const std::shared_ptr<const tpu::Image>& image() const { return image_; }
  const tpu::Recording& recording() const { return recording_; }
  tpu::Bytes input() const;

  int cycles() const override { return recording_.cycles(); }
  Opening opening() const override { return opening_; }
  std::string summary() const override;
  std::vector<Stretch> stretches() const override;
  std::vector<int> starts() const override;
  Scene scene(int cycle) const override;
  std::optional<CellSum> sum(int cycle, Place place, Notation notation) const override;
  std::string trace_csv() const override;

 private:
  /// The operands of a step, in one lane. `w` comes from the top unless the matmul swaps them.
  Number operand(tpu::Step step, bool from_left, int lane, tpu::Value value) const;
  Number sum_in(tpu::Step step, Place place, tpu::Sum value) const;
  bool is_padding(const Home& home) const;
  void survey(bool opens_at_input);

  // chip_array.cpp
  ArrayScene array_scene(const tpu::Machine& machine) const;
  std::vector<VectorStage> vector_scene(const tpu::Machine& machine) const;
  // chip_memory.cpp
  std::vector<MatrixScene> matrix_scenes(const std::shared_ptr<const tpu::Machine>& machine) const;

  std::shared_ptr<const tpu::Image> image_;
  tpu::Recording recording_;
  std::vector<tpu::NamedMatrix> matrices_;
  Opening opening_;
  bool short_numbers_ = true;
  /// For each word of the activations, the first cycle in which it holds more than the zeros of a fresh run.
  std::vector<int> filled_at_;
};

// A Home's `store`, on the chip.
inline constexpr int kInActivations = 0;
inline constexpr int kInWeights = 1;

inline Home activation_home(int word, int lane) {
  return {kInActivations, word % tpu::kActivationWords, lane};
}
inline Home w_home(const tpu::Reads& reads, int lane) {
  return {reads.source == tpu::Source::kActivations ? kInActivations : kInWeights, reads.w, lane,
          static_cast<int>(reads.part)};
}

/// The matrix whose words include that one, and the place in it, which may lie in its padding.
std::optional<std::pair<const tpu::NamedMatrix*, Place>> locate(std::span<const tpu::NamedMatrix> matrices,
                                                                const Home& home);

}  // namespace inkling::inspection
