// One cycle of an array and its memories, as the workbench draws it. Our chip and the textbook's array both
// give these.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/tpu/number.h"

namespace inkling::inspection {

/// A cell of the array, or an entry of a matrix.
struct Place {
  int row = 0;
  int column = 0;

  friend bool operator==(Place, Place) = default;
};

/// Where a number is kept in memory or, for a sum, where it will be. A number is followed by this.
struct Home {
  int store = 0;  ///< Which memory, or which matrix.
  int row = 0;    ///< A word and a lane, in a memory.
  int column = 0;
  int part = 0;  ///< Of a lane that holds two numbers.

  friend bool operator==(const Home&, const Home&) = default;
};

struct Number {
  tpu::Sum value = 0;
  tpu::Format format{};
  int bits = tpu::kValueBits;
  std::optional<Home> home{};
  int tile = 0;
  bool padding = false;  ///< It only fills a tile up, or nothing has been written there yet.
};
using Register = std::optional<Number>;

/// The number that a register stands for, or its bits as a whole number.
enum class Notation { kScaled, kDecimal, kHex };

/// Hex is two's complement. A scaled fraction has about `figures` digits.
std::string number_text(const Number& number, Notation notation, int figures = 4);

struct CellScene {
  Register left, top, product, sum;
  bool finished = false;  ///< The sum has all its terms.
};

struct ArrayScene {
  CellScene& cell(Place place) { return cells[place.row * side + place.column]; }
  const CellScene& cell(Place place) const { return cells[place.row * side + place.column]; }

  int side = 0;
  bool short_numbers = true;  ///< Its operands have few digits, in every cycle.
  bool sums_move = false;     ///< Downwards, while the operands from the top stay.
  std::vector<CellScene> cells;
  /// For each lane, what waits to enter, the nearest first.
  std::vector<std::vector<Register>> left_queues, top_queues;
  /// For each row, what goes to memory in this cycle. The textbook's array has no drain.
  std::vector<Register> drain;
  std::string drain_address;
};

enum class Light { kNone, kRead, kWritten };

struct MatrixScene {
  struct Entry {
    Number number;
    Light light = Light::kNone;
  };

  std::string name;
  std::string whereabouts;  ///< Such as "weights, from w16".
  int rows = 0;
  int columns = 0;
  std::function<Entry(Place)> at;  ///< A matrix can be large, so only what is in sight is looked up.
  std::optional<Place> lit;        ///< The first of the entries that have a light.
  bool in_use = true;              ///< By an instruction that is at work.
};

/// One register of each of the vector unit's lanes.
struct VectorStage {
  std::string name;
  tpu::Lanes<Register> lanes{};
};

struct Scene {
  ArrayScene array;
  std::vector<VectorStage> vector;
  std::vector<MatrixScene> matrices;
  /// What goes on, in words: a line for the array, and another.
  std::array<std::string, 2> doings;
  std::function<std::string(const Home&)> name_of;  ///< Such as "A[1, 2]".
};

/// Such as "A[1, 2] is in row 1, column 3."
std::string whereabouts(const Scene& scene, const Home& home);

}  // namespace inkling::inspection
