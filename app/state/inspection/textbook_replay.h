// A product on the textbook's array, which is not our chip.
#pragma once

#include "app/state/inspection/replay.h"
#include "core/tpu/textbook/textbook_array.h"

namespace inkling::inspection {

/// Cycle 0 is the empty array, and cycle n is the array after n clocks.
class TextbookReplay final : public Replay {
 public:
  /// The array must not have been stepped.
  explicit TextbookReplay(textbook::Array array);

  int cycles() const override { return starts_.back() + 1; }
  Opening opening() const override { return {}; }
  std::string summary() const override;
  std::vector<Stretch> stretches() const override;
  std::vector<int> starts() const override { return starts_; }
  Scene scene(int cycle) const override;
  std::optional<CellSum> sum(int cycle, Place place, Notation notation) const override;
  std::string trace_csv() const override;

 private:
  textbook::Array at(int cycle) const;

  textbook::Array start_;
  std::vector<int> starts_;  ///< Each tile's first cycle, and then the last cycle of all.
};

}  // namespace inkling::inspection
