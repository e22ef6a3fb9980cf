// Turns the network's predictions into clean suggestions. One completer serves every backend.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/model/predictor.h"
#include "core/shapes/library.h"
#include "core/shapes/order.h"

namespace inkling {

inline constexpr int kMaxSuggestions = 4;
inline constexpr std::size_t kHintedPasses = 4;  ///< At the most, after the naming pass.

struct Name {
  std::string shape;
  float probability = 0;
};

struct Suggestion {
  std::string shape;            ///< Empty if it completes a figure that has no name.
  Grid cells;                   ///< The cells to add. None of them is inked.
  Grid ink{};                   ///< The snapshot that it was made for.
  std::vector<Grid> strokes{};  ///< The same cells stroke by stroke, the next to draw first.
};

struct Completion {
  Grid ink;  ///< The snapshot that this completes.
  Prediction naming;
  /// The prediction hinted with the leading name or, where no name fits, the naming pass's. All zero if the
  /// drawing is left as it is.
  Probabilities overlay{};
  /// The likeliest few and those of the suggestions. The first suggestion's leads, and the rest follow by
  /// probability.
  std::vector<Name> names;
  /// Best first. For a finished drawing or a scribble the first has no cells: leave it as it is.
  std::vector<Suggestion> suggestions;
};

/// What is known of a drawing besides its ink.
struct Context {
  /// The shape that the user says they are drawing.
  std::optional<std::string> pinned{};
  /// The ghost on show before this snapshot. It stays for as long as it is about as good as any other.
  std::optional<Suggestion> ghost{};
  /// The ink's cells in the order drawn. It may hold only some of them, or none.
  Order order{};
  /// The sum of mirror mode's upright Axis. Every suggestion is then symmetric about it.
  std::optional<int> mirror{};
  /// No letter or digit is named or suggested, unless it is pinned.
  bool pictures_only = false;
};

/// A whole clean drawing, to stand in the ink's place.
struct Tidied {
  std::string shape;  ///< Empty if it is the ink's own lines, straightened.
  Grid cells;
  bool filled = false;
};

/// The cells that are not inked and have at least the threshold's probability.
Grid thresholded(const Probabilities& probabilities, const Grid& ink, float threshold = kDefaultThreshold);

/// Keeps no memory of drawings: the caller hands that in as the context. Threads may share one.
class Completer {
 public:
  explicit Completer(const Library& library);

  /// One naming pass, then one batch of at most four hinted passes. Lets the predictor's errors through.
  Completion complete(Predictor& predictor, const Grid& ink, const Context& context = {}) const;

  /// Clean drawings of what the ink may be, finished or not, best first. It needs no pass.
  std::vector<Tidied> tidy(const Completion& completion, const Context& context = {}) const;

 private:
  struct Knowledge;
  std::shared_ptr<const Knowledge> knowledge_;
};

}  // namespace inkling
