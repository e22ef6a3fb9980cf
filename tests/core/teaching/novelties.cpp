#include "tests/core/teaching/novelties.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/completer/completer.h"
#include "core/grid/raster.h"
#include "core/model/pass.h"
#include "tests/grids.h"

namespace inkling {
namespace {

/// Each stroke is a list of corners, two digits each: x and y, from 0 to 9.
struct Novelty {
  std::string name;
  std::vector<std::vector<int>> strokes;
};

/// An outline with corners all round, and up to two lines across it or beside it.
Novelty random_novelty(int index) {
  Random random(3, index);
  const auto digit = [](float place) { return static_cast<int>(std::lround(4.5F + 4.5F * place)); };
  std::vector<int> outline(random.between(4, 8));
  const float start = random.uniform();
  for (std::size_t corner = 0; corner < outline.size(); ++corner) {
    const float turns = start + static_cast<float>(corner) / static_cast<float>(outline.size());
    const float angle = 2 * std::numbers::pi_v<float> * (turns + random.uniform(-0.05F, 0.05F));
    const float radius = random.chance(0.3F) ? random.uniform(0.2F, 0.6F) : 1;
    outline[corner] = 10 * digit(radius * std::cos(angle)) + digit(radius * std::sin(angle));
  }
  outline.push_back(outline.front());
  Novelty novelty{"new figure " + std::to_string(index), {outline}};
  for (int lines = random.below(3); lines > 0; --lines)
    novelty.strokes.push_back({random.below(100), random.below(100)});
  return novelty;
}

Novelty novelty_at(int index) {
  if (index >= kNovelties) return random_novelty(index);
  return std::array<Novelty, kNovelties>{{
      {"new kite", {{40, 83, 46, 3, 40}, {46, 58, 79}}},
      {"new cat", {{10, 32, 62, 80, 95, 79, 29, 5, 10}, {35}, {65}}},
      {"new boot", {{10, 19, 99, 97, 55, 50, 10}}},
      {"new anvil", {{1, 91, 94, 64, 67, 88, 18, 37, 34, 3, 1}}},
      {"new lamp", {{30, 60, 84, 14, 30}, {44, 49}, {29, 69}}},
      {"new tap", {{2, 72, 95, 97, 77, 75, 5, 2}, {42, 40}, {20, 60}}},
      {"new trident", {{10, 13, 34, 54, 73, 70}, {40, 49}}},
      {"new bridge", {{9, 3, 93, 99, 79, 66, 36, 29, 9}}},
      {"new hook", {{50, 55, 77, 69, 39, 27}, {30, 70}}},
      {"new boomerang", {{0, 91, 93, 33, 39, 19, 0}}},
  }}[index];
}

Order redrawn(int novelty, Random& random) {
  const float height = random.uniform(9, 15);
  const float width = std::min(height * random.uniform(0.88F, 1.12F), 15.0F);
  const float left = random.uniform(0, 15 - width);
  const float top = random.uniform(0, 15 - height);
  const auto place = [&](int digit, float from, float size) {
    const float exact = from + size * static_cast<float>(digit) / 9;
    return std::clamp(static_cast<int>(std::lround(exact + random.normal(0.4F))), 0, kSide - 1);
  };
  Order order;
  for (const std::vector<int>& stroke : novelty_at(novelty).strokes) {
    std::optional<Cell> pen;
    for (const int corner : stroke) {
      const Cell next{place(corner / 10, left, width), place(corner % 10, top, height)};
      trace_line(pen.value_or(next), next, [&](Cell cell) {
        if (std::ranges::count(order, cell) == 0) order.push_back(cell);
      });
      pen = next;
    }
  }
  return order;
}

class FloatPredictor final : public Predictor {
 public:
  explicit FloatPredictor(const Model& model) : model_(model), pass_(model) {}

  const std::vector<std::string>& labels() const override { return model_.labels(); }
  void predict(std::span<const Query> queries, std::span<Prediction> predictions) override {
    for (std::size_t index = 0; index < queries.size(); ++index)
      pass_.run(queries[index], predictions[index]);
  }

 private:
  const Model& model_;
  Pass pass_;
};

}  // namespace

Lessons novel_lessons(int count) {
  Random random(1);
  Lessons lessons;
  for (int novelty = 0; novelty < count; ++novelty) {
    for (int time = 0; time < 3; ++time)
      add_lesson(lessons, {novelty_at(novelty).name, {grid_of(redrawn(novelty, random))}});
  }
  return lessons;
}

Order half_redrawn(int novelty, Random& random) {
  Order order = redrawn(novelty, random);
  order.resize((order.size() + 1) / 2);
  return order;
}

double share_suggested(const ModelBundle& taught, int trials_each) {
  const Completer completer(taught.library());
  FloatPredictor predictor(taught.model);
  Random random(2);
  const int count = static_cast<int>(taught.lessons.size());
  int suggested = 0;
  for (int trial = 0; trial < count * trials_each; ++trial) {
    const Order half = half_redrawn(trial % count, random);
    const Completion completion = completer.complete(predictor, grid_of(half), {.order = half});
    suggested +=
        std::ranges::count(completion.suggestions, taught.lessons[trial % count].name, &Suggestion::shape) > 0
            ? 1
            : 0;
  }
  return static_cast<double>(suggested) / (count * trials_each);
}

}  // namespace inkling
