#include "tests/core/completer/cases.h"

#include "backends/registry.h"
#include "core/grid/raster.h"
#include "core/random.h"

namespace inkling {
namespace {

/// From rows in which '#' is inked and 'o' is missing.
Case drawn(std::string shape, Cell corner, std::initializer_list<std::string_view> rows) {
  Case drawing{std::move(shape), {}, {}};
  for (const auto row : rows) {
    for (int x = 0; x < std::ssize(row); ++x) {
      if (row[x] != '.') (row[x] == '#' ? drawing.ink : drawing.missing).set({corner.x + x, corner.y});
    }
    ++corner.y;
  }
  return drawing;
}

Grid part_of(const Grid& whole, SpritePart part, Random& random) {
  const Box box = bounds(whole);
  const bool left = random.chance(0.5F);
  Grid shown;
  for (const Cell cell : whole.cells()) {
    const int past_middle = 2 * cell.x - box.left - box.right;
    if (part == SpritePart::kHalf) shown.set(cell, left ? past_middle <= 0 : past_middle >= 0);
    if (part == SpritePart::kTopRows) shown.set(cell, 3 * (cell.y - box.top) < box.height());
    if (part == SpritePart::kRandomCells) shown.set(cell, random.chance(0.3F));
  }
  return shown;
}

}  // namespace

std::unique_ptr<Backend> shipped_backend() {
  BackendOptions options;
  options.model = std::make_shared<Model>(shipped_model());
  return create_backend("cpu", options);
}

std::vector<Case> first_tries() {
  // clang-format off
  const Case heart = drawn("heart", {1, 2}, {
      "..###...ooo..",
      ".#...#.o...o.",
      "#.....#.....o",
      "#...........o",
      "#...........o",
      ".#.........o.",
      ".#.........o.",
      "..#.......o..",
      "...#.....o...",
      "....#...o....",
      ".....#.o.....",
      "......#......"});
  return {
      heart,
      {"heart", flipped_left_right(heart.ink), flipped_left_right(heart.missing)},
      drawn("circle", {2, 2}, {
          "....##oo....",
          "..##....oo..",
          ".#........o.",
          ".#........o.",
          "#..........o",
          "#..........o",
          "#..........o",
          "#..........o",
          ".#........o.",
          ".#........o.",
          "..##....oo..",
          "....##oo...."}),
      drawn("star", {0, 1}, {
          ".......#.......",
          ".......#.......",
          "......#.o......",
          "......#.o......",
          ".....#...o.....",
          "#####.....ooooo",
          ".#...........o.",
          "..#.........o..",
          "...#.......o...",
          "....#.....o....",
          "...#...#...o...",
          "...#.##.oo.o...",
          "..#.#.....o.o..",
          "..##.......oo.."}),
      drawn("house", {2, 1}, {
          ".....#.....",
          "....#.#....",
          "...#...#...",
          "..#.....#..",
          ".#.......#.",
          "###########",
          "#.........o",
          "#.........o",
          "#.........o",
          "o.........o",
          "o.........o",
          "o.........o",
          "ooooooooooo"}),
      drawn("smiley", {1, 1}, {
          "....#####....",
          "..##.....##..",
          ".#.........#.",
          ".#.........#.",
          "#...#...o...#",
          "#...........#",
          "#...........#",
          "#..o.....o..#",
          "#...o...o...#",
          ".#...ooo...#.",
          ".#.........#.",
          "..##.....##..",
          "....#####...."}),
      drawn("boat", {1, 2}, {
          "......o......",
          "......oo.....",
          "......o.o....",
          "......o..o...",
          "......o...o..",
          "......oooooo.",
          "......o......",
          "......o......",
          "#############",
          ".#.........#.",
          "..#.......#..",
          "...#######..."}),
      drawn("A", {3, 2}, {
          "....#....",
          "....#....",
          "...#.#...",
          "...#.#...",
          "..#...#..",
          "..#...o..",
          "..#...o..",
          ".#oooooo.",
          ".#.....o.",
          ".#.....o.",
          "#.......o",
          "#.......o"}),
      drawn("3", {4, 1}, {
          "..####..",
          ".#....#.",
          "......#.",
          "......#.",
          ".....#..",
          "...##...",
          ".....##.",
          ".......o",
          ".......o",
          ".......o",
          "......o.",
          "o....o..",
          ".oooo..."}),
      drawn("invader", {2, 4}, {
          "..#.......o..",
          "...#.....o...",
          "..###oooooo..",
          ".###.ooo.ooo.",
          "####.ooo.oooo",
          "#####oooooooo",
          "#.###oooooo.o",
          "#.#.......o.o",
          "...#oo.ooo..."}),
  };
  // clang-format on
}

SpriteScore score_sprites(SpritePart part, int placings) {
  const Library library = shipped_library();
  const Completer completer(library);
  const auto backend = shipped_backend();
  Random random(1);
  double cells = 0;
  SpriteScore right;
  for (const Shape& shape : library.shapes) {
    for (const Sprite& sprite : shape.sprites) {
      for (int i = 0; i < placings; ++i) {
        const int left = random.between(0, kSide - bounds(sprite.cells).width());
        const Grid whole =
            shifted(sprite.cells, left, random.between(0, kSide - bounds(sprite.cells).height()));
        const Grid ink = part_of(whole, part, random);
        const auto suggestions = completer.complete(*backend, ink).suggestions;
        right.completed +=
            kCells - (whole ^ (suggestions.empty() ? ink : ink | suggestions[0].cells)).count();
        right.untouched += kCells - (whole ^ ink).count();
        cells += kCells;
      }
    }
  }
  return {right.completed / cells, right.untouched / cells};
}

}  // namespace inkling
