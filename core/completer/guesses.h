// What the network makes of a drawing: which shapes it may be, and for each, where the rest would lie.
#pragma once

#include <deque>

#include "core/completer/catalogue.h"
#include "core/completer/completer.h"
#include "core/completer/evidence.h"

namespace inkling {

/// One of the naming pass's answers.
struct Guess {
  Label label = 0;
  float probability = 0;
  std::string_view shape;                   ///< Empty for a figure with no name.
  const Catalogue::Entry* entry = nullptr;  ///< Null if the library has no such shape.
  const Heat* heat = nullptr;  ///< From the pass hinted with this label, or else the naming pass.
  bool hinted = false;
};

/// Runs one naming pass and, unless the grid is empty, one batch of hinted passes.
class Guesses {
 public:
  Guesses(Predictor& predictor, const Catalogue& catalogue, const Grid& ink, const Context& context);
  Guesses(const Guesses&) = delete;

  const Prediction& naming() const { return naming_; }
  /// The likeliest shapes, and any that is pinned or on show.
  const std::vector<Guess>& named() const { return named_; }
  /// Those worth fitting, the hinted ones first.
  const std::vector<Guess>& likely() const { return pinned_.empty() ? named_ : pinned_; }
  /// The unlikely shapes that have a sprite. A sprite is quick to try, and needs no name to be recognised.
  const std::vector<Guess>& long_shots() const { return long_shots_; }
  const Guess& unnamed() const { return unnamed_; }
  /// Whether the pinned shape is the only guess.
  bool pinned() const { return !pinned_.empty(); }
  /// Over all shapes: the naming pass's or, with a shape pinned, that shape's.
  const Heat& heat() const { return pinned() ? heats_.back() : heats_.front(); }

 private:
  Prediction naming_;
  std::vector<Guess> named_;
  std::vector<Guess> pinned_;  // One, or none.
  std::vector<Guess> long_shots_;
  Guess unnamed_;
  std::deque<Heat> heats_;  // The naming pass's, then the hinted ones'.
};

}  // namespace inkling
