// The two small matrices that the workbench opens on, and the array that multiplies them.
#pragma once

#include "app/state/inspection/replay.h"
#include "core/tpu/textbook/textbook_array.h"

#include <memory>

namespace inkling::inspection {

class SmallProduct {
 public:
  static constexpr int kLongestSide = 16;
  static constexpr int kLargestEntry = 99;

  SmallProduct();

  const textbook::Matrix& a() const { return a_; }
  const textbook::Matrix& b() const { return b_; }
  /// What is outside the limits is brought within them. Entries that a smaller size hides come back with a
  /// larger.
  void resize(int rows, int depth, int columns);
  void set_entry(bool of_b, Place place, int value);

  /// With a dataflow it is the textbook's array of that side. With none it is our chip.
  void choose_array(std::optional<Dataflow> dataflow, int side);

  /// The product as a .tpu file.
  std::string source() const;
  std::shared_ptr<const Replay> replay() const;

 private:
  textbook::Matrix all_a_, all_b_;  ///< At the largest size.
  textbook::Matrix a_, b_;
  std::optional<Dataflow> dataflow_;
  int side_ = textbook::kMinSide;
};

}  // namespace inkling::inspection
