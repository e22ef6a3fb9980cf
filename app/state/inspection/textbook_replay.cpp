#include "app/state/inspection/textbook_replay.h"

#include <memory>

#include "app/state/session/text.h"

namespace inkling::inspection {
namespace {

using textbook::Array;
using textbook::Entry;

enum Store { kA, kB, kC };
constexpr int kLongestQueue = 8;

const textbook::Matrix& matrix_of(const Array& array, int store) {
  return store == kA ? array.a() : store == kB ? array.b() : array.c();
}

bool sums_move(const Array& array) { return array.dataflow() == Dataflow::kWeightStationary; }

Register number_of(const Array& array, Store store, const std::optional<Entry>& entry) {
  if (!entry) return std::nullopt;
  return Number{.value = entry->value,
                .bits = store == kC ? 2 * tpu::kValueBits : tpu::kValueBits,
                .home = Home{store, entry->row, entry->column},
                .tile = array.tile(),
                .padding = !matrix_of(array, store).holds(entry->row, entry->column)};
}

std::string name_of(const Home& home) {
  return "ABC"[home.store] + ('[' + std::to_string(home.row) + ", " + std::to_string(home.column) + ']');
}

ArrayScene array_scene(const Array& array) {
  ArrayScene scene;
  const int side = scene.side = array.side();
  scene.sums_move = sums_move(array);
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const Array::Cell& cell = array.cell(row, column);
      const bool finished = scene.sums_move ? row == side - 1
                                            : cell.sum && array.c().holds(cell.sum->row, cell.sum->column) &&
                                                  array.finished(cell.sum->row, cell.sum->column);
      scene.cells.push_back({number_of(array, kA, cell.a),
                             number_of(array, kB, cell.b),
                             {},
                             number_of(array, kC, cell.sum),
                             finished && cell.sum});
    }
    std::vector<Register>& left = scene.left_queues.emplace_back();
    std::vector<Register>& top = scene.top_queues.emplace_back();
    for (int ahead = 1; ahead <= kLongestQueue; ++ahead) {
      left.push_back(number_of(array, kA, array.from_left(row, ahead)));
      top.push_back(number_of(array, kB, array.from_top(row, ahead)));
    }
  }
  return scene;
}

/// What was read or written at the last clock.
Light light_of(const Array& before, const Array& now, const Home& home) {
  if (before.cycles() == now.cycles()) return Light::kNone;
  const auto is_it = [&](const std::optional<Entry>& entry) {
    return entry && entry->row == home.row && entry->column == home.column;
  };
  if (home.store == kC) {
    const bool leaves = sums_move(now) && is_it(before.cell(now.side() - 1, home.column % now.side()).sum);
    const bool ends = now.finished(home.row, home.column) && !before.finished(home.row, home.column);
    return leaves || ends ? Light::kWritten : Light::kNone;
  }
  for (int lane = 0; lane < now.side(); ++lane) {
    if (home.store == kA && is_it(now.cell(lane, 0).a)) return Light::kRead;
    if (home.store == kB && is_it(now.cell(0, lane).b) && !is_it(before.cell(0, lane).b)) return Light::kRead;
  }
  return Light::kNone;
}

MatrixScene matrix_scene(const std::shared_ptr<const std::pair<Array, Array>>& arrays, Store store) {
  const textbook::Matrix& matrix = matrix_of(arrays->second, store);
  MatrixScene scene{std::string(1, "ABC"[store]), "", matrix.rows, matrix.columns, {}, {}};
  scene.at = [arrays, store](Place place) {
    const auto& [before, now] = *arrays;
    const Home home{store, place.row, place.column};
    return MatrixScene::Entry{{.value = matrix_of(now, store)(place.row, place.column),
                               .bits = store == kC ? 2 * tpu::kValueBits : tpu::kValueBits,
                               .home = home,
                               .padding = store == kC && !now.finished(place.row, place.column)},
                              light_of(before, now, home)};
  };
  for (int n = 0; n < matrix.rows * matrix.columns && !scene.lit; ++n) {
    const Place place{n / matrix.columns, n % matrix.columns};
    if (scene.at(place).light != Light::kNone) scene.lit = place;
  }
  return scene;
}

std::string reads_text(const Array& array) {
  return text::count(array.reads().total()) + " reads, against a lone multiplier's " +
         text::count(array.naive_reads());
}

}  // namespace

TextbookReplay::TextbookReplay(textbook::Array array) : start_(array), starts_{0} {
  while (!array.done()) {
    array.step();
    if (array.tile() == std::ssize(starts_)) starts_.push_back(static_cast<int>(array.cycles()));
  }
  starts_.push_back(static_cast<int>(array.cycles()));
}

Array TextbookReplay::at(int cycle) const {
  Array array = start_;
  while (array.cycles() < cycle && !array.done()) array.step();
  return array;
}

std::string TextbookReplay::summary() const {
  return "Not our chip: " + text::count(starts_.back()) + " clocks\n" + reads_text(at(cycles()));
}

std::vector<Stretch> TextbookReplay::stretches() const {
  std::vector<Stretch> tiles;
  for (std::size_t tile = 1; tile < starts_.size(); ++tile) {
    const std::string name = "tile " + std::to_string(tile);
    tiles.push_back({.first = starts_[tile - 1], .end = starts_[tile], .name = name, .details = name});
  }
  ++tiles.back().end;
  return tiles;
}

Scene TextbookReplay::scene(int cycle) const {
  const auto arrays = std::make_shared<const std::pair<Array, Array>>(at(cycle - 1), at(cycle));
  const Array& now = arrays->second;
  return {.array = array_scene(now),
          .vector = {},
          .matrices = {matrix_scene(arrays, kA), matrix_scene(arrays, kB), matrix_scene(arrays, kC)},
          .doings = {"A textbook's array, and not our chip: a cell multiplies and adds in one clock. Tile " +
                         std::to_string(now.tile() + 1) + " of " + std::to_string(now.tiles()),
                     "So far: " + text::count(now.macs()) + " multiplications, and " + reads_text(now)},
          .name_of = name_of};
}

std::optional<CellSum> TextbookReplay::sum(int cycle, Place place, Notation /*notation*/) const {
  // The sum that is in the cell now, or else the next in this tile, or else the last.
  const int tile = at(cycle).tile();
  std::optional<Home> home;
  for (Array array = at(starts_[tile]); array.tile() == tile; array.step()) {
    const Register there = number_of(array, kC, array.cell(place.row, place.column).sum);
    if (there) home = there->home;
    if (array.done() || (there && array.cycles() >= cycle)) break;
  }
  if (!home) return std::nullopt;

  CellSum sum;
  for (Array array = at(starts_[tile]); array.tile() == tile; array.step()) {
    for (int row = 0; row < array.side(); ++row) {
      const Array::Cell& cell = array.cell(row, place.column);
      const Register left = number_of(array, kA, cell.a);
      const Register top = number_of(array, kB, cell.b);
      const Register total = number_of(array, kC, cell.sum);
      if (!left || !top || !total || total->home != home) continue;
      if (sum.terms.empty()) sum.first_cycle = static_cast<int>(array.cycles());
      sum.terms.push_back({*left, *top, *total});
    }
    if (array.done()) break;
  }
  sum.preface = name_of(*home) + (sums_move(start_) ? " moves down the column, and gains a term in each cell."
                                                    : " stays in this cell, and gains a term each clock.");
  sum.outcome =
      sums_move(start_) ? "It leaves at the bottom, and is added to C." : "It is then written to C.";
  return sum;
}

std::string TextbookReplay::trace_csv() const {
  std::string csv = "cycle,tile,multiplications,reads_of_a,reads_of_b,reads_of_c,naive_reads\n";
  for (Array array = start_;; array.step()) {
    for (const std::int64_t field : {array.cycles(), std::int64_t{array.tile()}, array.macs(),
                                     array.reads().a, array.reads().b, array.reads().c, array.naive_reads()})
      csv += std::to_string(field) + ',';
    csv.back() = '\n';
    if (array.done()) return csv;
  }
}

}  // namespace inkling::inspection
