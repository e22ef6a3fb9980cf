// The completer with the shipped model.
#include "core/completer/completer.h"

#include <gmock/gmock.h>

#include "core/grid/region.h"
#include "core/grid/symmetry.h"
#include "core/shapes/figures.h"
#include "core/shapes/hand.h"
#include "core/shapes/sampler.h"
#include "tests/core/completer/cases.h"
#include "tests/grids.h"

namespace inkling {
namespace {

class Completing : public testing::Test, public Predictor {
 protected:
  const std::vector<std::string>& labels() const override { return backend->labels(); }
  void predict(std::span<const Query> queries, std::span<Prediction> predictions) override {
    batches.emplace_back(queries.begin(), queries.end());
    backend->predict(queries, predictions);
  }

  Completion complete(const Grid& ink, const Context& context = {}) {
    return completer.complete(*this, ink, context);
  }
  Suggestion ghost(const Grid& ink, const Context& context = {}) {
    return complete(ink, context).suggestions.at(0);
  }

  Library library = shipped_library();
  Completer completer{library};
  std::unique_ptr<Backend> backend = shipped_backend();
  std::vector<std::vector<Query>> batches;
  Random random{5};
};

TEST_F(Completing, TheShippedModelKnowsTheShippedLibrary) { EXPECT_EQ(labels(), Sampler(library).labels()); }

TEST_F(Completing, TheFirstTriesAreAmongTheFour) {
  for (const Case& tried : first_tries()) {
    const auto suggestions = complete(tried.ink).suggestions;
    const auto right = std::ranges::find_if(suggestions, [&](const Suggestion& suggestion) {
      return suggestion.shape == tried.shape && match(suggestion.cells, tried.missing) >= kHit;
    });
    ASSERT_NE(right, suggestions.end()) << tried.shape;
    if (tried.shape != "invader") {
      EXPECT_LE(blots(right->cells).count(), 1) << tried.shape;
    }
  }
}

TEST_F(Completing, HalfAHeartGivesAClosedHeartFirst) {
  for (const Case& half : {first_tries()[0], first_tries()[1]}) {
    const Suggestion first = ghost(half.ink);
    EXPECT_EQ(first.shape, "heart");
    const Grid whole = half.ink | first.cells;
    for (const Cell cell : whole.cells())
      EXPECT_GE(std::popcount(neighbours(whole, cell)), 2) << to_text(whole);
  }
}

TEST_F(Completing, FinishedDrawingsAndTheEmptyGridAreLeftAlone) {
  EXPECT_THAT(complete({}).suggestions, testing::IsEmpty());
  for (const Case& tried : first_tries()) {
    if (tried.shape == "boat") continue;  // It has one sail, and is offered a second.
    EXPECT_EQ(ghost(tried.ink | tried.missing).cells, Grid{}) << tried.shape;
  }
}

TEST_F(Completing, ScribblesSeldomGetANamedGhost) {
  int named = 0;
  int confident = 0;
  for (int i = 0; i < 300; ++i) {
    const Completion completion = complete(grid_of(draw(scribble(random), 12, 1, random)));
    if (completion.suggestions[0].shape.empty()) continue;
    ++named;
    confident += completion.names[0].probability > 0.5F ? 1 : 0;
  }
  EXPECT_LE(named, 90);  // A short scribble often is the start of a letter.
  EXPECT_LE(confident, 15);
}

TEST_F(Completing, TheOverlayMirrorsFiguresThatItWasNeverTaught) {
  double total = 0;
  for (int i = 0; i < 200; ++i) {
    const auto order = draw(symmetric_figure(random), 12, 0, random);
    const Grid ink = grid_of(std::span(order).first(order.size() * 6 / 10));
    total += match(thresholded(complete(ink).overlay, ink), grid_of(order) - ink);
  }
  EXPECT_GE(total / 200, 0.55);
}

TEST_F(Completing, SpritesComeOutRight) {
  EXPECT_GE(score_sprites(SpritePart::kHalf, 5).completed, 0.97);
  EXPECT_GE(score_sprites(SpritePart::kRandomCells, 5).completed, 0.97);
  // The top of a padlock is also the top of much else, so it need not get the sprite.
  EXPECT_GE(score_sprites(SpritePart::kTopRows, 5).completed, 0.95);
}

TEST_F(Completing, AnyGridTakesOneNamingPassAndOneHintedBatch) {
  const Sampler sampler(library);
  for (int i = 0; i < 300; ++i) {
    const Grid ink = i == 0       ? ~Grid{}
                     : i % 2 == 0 ? sampler.sample(random).ink
                                  : random_grid(random, random.uniform(0.05F, 1));
    batches.clear();
    const Completion completion = complete(ink);
    const auto& suggestions = completion.suggestions;
    ASSERT_EQ(batches.size(), 2U);
    EXPECT_THAT(batches[0], testing::ElementsAre(testing::Field(&Query::hint, std::nullopt)));
    EXPECT_LE(batches[1].size(), 4U);
    EXPECT_LE(suggestions.size(), 4U);
    if (!suggestions[0].shape.empty()) {
      EXPECT_EQ(completion.names.at(0).shape, suggestions[0].shape);
    }
    EXPECT_EQ(completion.overlay == Probabilities{}, suggestions[0].cells.empty());
    for (std::size_t k = 0; k < suggestions.size(); ++k) {
      EXPECT_EQ(suggestions[k].cells & ink, Grid{});
      Grid rest = suggestions[k].cells;
      for (const Grid& stroke : suggestions[k].strokes) {
        EXPECT_TRUE(!stroke.empty() && (stroke - rest).empty());
        rest = rest - stroke;
      }
      EXPECT_EQ(rest, Grid{});
      if (k > 0) {
        EXPECT_NE(suggestions[k].cells, suggestions[k - 1].cells);
      }
    }
  }
}

TEST_F(Completing, APinnedShapeIsTheOnlyOneSuggested) {
  const auto suggestions = complete(first_tries()[2].ink, {.pinned = "moon", .ghost = {}}).suggestions;
  ASSERT_FALSE(suggestions.empty());
  EXPECT_THAT(suggestions, testing::Each(testing::Field(&Suggestion::shape, "moon")));
}

TEST_F(Completing, TheNetworkIsShownThePen) {
  const Order order = even_line({3, 3}, {9, 3});
  complete(grid_of(order), {.order = order});
  for (const auto& batch : batches)
    EXPECT_THAT(batch, testing::Each(testing::Field(&Query::pen, line({7, 3}, {9, 3}))));
}

TEST_F(Completing, LettersCanBeTurnedOff) {
  const Grid three = first_tries()[8].ink;
  const auto is_letter = [&](const auto& named) { return named.shape.size() == 1; };
  EXPECT_TRUE(std::ranges::any_of(complete(three).suggestions, is_letter));
  const Completion pictures = complete(three, {.pictures_only = true});
  EXPECT_TRUE(std::ranges::none_of(pictures.suggestions, is_letter));
  EXPECT_TRUE(std::ranges::none_of(pictures.names, is_letter));
}

TEST_F(Completing, InMirrorModeEverySuggestionObeysTheAxis) {
  const Sampler sampler(library);
  int suggested = 0;
  for (int i = 0; i < 200; ++i) {
    const Axis axis{random.between(13, 17)};
    const Grid half = sampler.sample(random).ink & first_half(axis);
    const Grid ink = mirrored(half | mirrored(half, axis), axis);
    if (ink.empty()) continue;
    for (const Suggestion& suggestion : complete(ink, {.mirror = axis.sum}).suggestions) {
      EXPECT_EQ(mirrored(suggestion.cells, axis), suggestion.cells) << axis.sum << to_text(ink);
      suggested += suggestion.cells.empty() ? 0 : 1;
    }
  }
  EXPECT_GT(suggested, 400);
}

TEST_F(Completing, AFaceIsAcceptedAStrokeAtATime) {
  const Grid arc = first_tries()[2].ink;
  const Suggestion face = ghost(arc, {.pinned = "smiley"});
  ASSERT_GE(face.strokes.size(), 3U) << to_text(face.cells);
  const Grid ring = arc | face.strokes[0];
  EXPECT_GE(silhouette(ring).count(), 80) << to_text(ring);
  EXPECT_EQ(components(ring).size(), 1U);
}

TEST_F(Completing, AGhostStaysWhileItIsTraced) {
  Grid ink = first_tries()[2].ink;
  Suggestion shown = complete(ink).suggestions.at(1);
  const Suggestion picked = shown;
  const auto cells = picked.cells.cells();
  for (const Cell cell : std::span(cells).first(cells.size() - 1)) {
    ink.set(cell);
    shown = ghost(ink, {.pinned = {}, .ghost = shown});
    ASSERT_EQ(shown.shape, picked.shape);
    ASSERT_EQ(shown.cells, picked.cells - ink);
  }
}

TEST_F(Completing, AHeartDrawnCellByCellEndsWithItsMirrorImage) {
  Grid ink;
  Context context;
  for (const Cell cell : {Cell{7, 4},
                          {6, 3},
                          {5, 2},
                          {4, 2},
                          {3, 2},
                          {2, 3},
                          {1, 4},
                          {1, 5},
                          {1, 6},
                          {1, 7},
                          {2, 8},
                          {3, 9},
                          {4, 10},
                          {5, 11},
                          {6, 12},
                          {7, 13}}) {
    ink.set(cell);
    context.ghost = ghost(ink, context);
  }
  EXPECT_EQ(context.ghost.value_or(Suggestion{}).cells, shifted(flipped_left_right(ink), -1, 0) - ink);
}

TEST_F(Completing, AGhostGivesWayToPlainEvidence) {
  const Grid ink = first_tries()[0].ink;
  const Suggestion stale{"envelope", line({0, 15}, {15, 15}), picture({"", "", "...###"})};
  EXPECT_EQ(ghost(ink, {.pinned = {}, .ghost = stale}).shape, "heart");
}

}  // namespace
}  // namespace inkling
