// A whole run of an array, of which any cycle can be shown.
#pragma once

#include "app/state/inspection/scene.h"

namespace inkling::inspection {

/// One sum, term by term. Every number is read from the array's registers, and none is worked out.
struct CellSum {
  struct Term {
    Number left, top;
    Number sum;  ///< With this term in it.
  };

  int first_cycle =
      0;            ///< In which the first term's operands are in a cell. The others follow a cycle apart.
  int latency = 0;  ///< Clocks from then until the sum holds that term.
  std::vector<Term> terms;
  std::string preface;  ///< What it is a part of.
  std::string outcome;  ///< What becomes of it.
};

/// Cycles in which a unit does one thing.
struct Stretch {
  enum class Kind { kMultiply, kFill, kStall, kSoftmax, kNorm, kAdd };

  bool of_array() const { return kind <= Kind::kStall; }

  Kind kind = Kind::kMultiply;
  int first = 0;
  int end = 0;
  std::string name{};
  std::string section{};  ///< Such as "layer 1".
  std::string details{};
};

/// Where a run is best seen first.
struct Opening {
  int cycle = 0;
  Place place{};
};

class Replay {
 public:
  virtual ~Replay() = default;

  virtual int cycles() const = 0;
  virtual Opening opening() const = 0;
  /// Its cycles and their use, in a line.
  virtual std::string summary() const = 0;
  /// The array's, which cover every cycle, and then the vector unit's.
  virtual std::vector<Stretch> stretches() const = 0;
  /// The cycles in which an instruction or a tile starts, in order.
  virtual std::vector<int> starts() const = 0;

  /// It may outlive the replay.
  virtual Scene scene(int cycle) const = 0;
  /// The sum that the cell works on in that cycle or, if it is idle, the nearest in time. Nothing if there is
  /// none.
  virtual std::optional<CellSum> sum(int cycle, Place place, Notation notation) const = 0;
  /// A row a cycle.
  virtual std::string trace_csv() const = 0;
};

}  // namespace inkling::inspection
