#include "core/model/pass.h"

#include <gtest/gtest.h>

#include <cmath>

#include "core/error.h"
#include "tests/core/model/reference.h"
#include "tests/grids.h"

namespace inkling {
namespace {

constexpr double kTolerance = 2e-5;

void expect_reference(const Model& model, Pass& pass, const Query& query) {
  const ReferencePass expected = reference_pass(model, query);
  Prediction prediction;
  prediction.scores.fill(7);
  pass.run(query, prediction);
  for (int index = 0; index < kCells; ++index) {
    const double logit = expected.logits[index / kSide][index % kSide];
    ASSERT_NEAR(pass.activations().logits(index / kSide, index % kSide), logit, kTolerance);
    ASSERT_NEAR(prediction.probabilities[index], 1 / (1 + std::exp(-logit)), kTolerance);
  }
  ASSERT_NEAR(prediction.finished, query.hint ? 0 : expected.scores[0], kTolerance);
  for (int label = 0; label < kMaxLabels; ++label) {
    const bool scored = !query.hint && label < std::ssize(model.labels());
    ASSERT_NEAR(prediction.scores[label], scored ? expected.scores[1 + label] : 0, kTolerance);
  }
}

TEST(Pass, AgreesWithPlainLoopsAtEverySizeOnEveryInstructionSet) {
  const std::vector<Model> models{scrambled_model({}, kMaxLabels), scrambled_model({1, 1, 16}, 1),
                                  scrambled_model({3, 2, 80}, 16), scrambled_model({1, 8, 256}, 37)};
  Random random(1);
  for (const InstructionSet set : supported_instruction_sets()) {
    for (const Model& model : models) {
      SCOPED_TRACE(std::string(to_string(set)) + ", heads: " + std::to_string(model.config().heads));
      Pass pass(model, set);
      for (const bool frozen : {false, true}) {
        if (frozen) pass.freeze_weights();
        expect_reference(model, pass, {random_grid(random, 0.2F), {}});
        expect_reference(model, pass, {random_grid(random, 0.2F), {}, picture({"", ".##", "..#"})});
        expect_reference(model, pass,
                         {random_grid(random), std::ssize(model.labels()) - 1, random_grid(random, 0.02F)});
      }
    }
  }
}

TEST(Pass, KeepsTheResultsOfTheNetworksOperations) {
  const Model model = scrambled_model({}, 3);
  const Query query{picture({"#..#", ".##."}), {}, picture({"", ".##."})};
  Pass pass(model);
  Prediction prediction;
  pass.run(query, prediction);
  const std::vector<Operation> operations = network(model, PassKind::kNaming);
  const std::vector<Table> results = reference_pass(model, query).results;
  const auto expect_result = [&](const Activation& kept, const char* name, int layer) {
    const Table& expected = results[find(operations, name, layer)];
    ASSERT_EQ(kept.columns(), std::ssize(expected[0])) << name;
    for (int token = 0; token < kTokens; ++token) {
      for (int column = 0; column < kept.columns(); ++column) {
        ASSERT_NEAR(kept(token, column), expected[token][column], kTolerance) << name;
      }
    }
  };
  expect_result(pass.activations().embedded, "position", Operation::kNone);
  for (int index = 0; index < model.config().layers; ++index) {
    const LayerActivations& layer = pass.activations().layers[index];
    expect_result(layer.query, "queries", index);
    expect_result(layer.key, "keys", index);
    expect_result(layer.value, "values", index);
    expect_result(layer.scores, "scores", index);
    expect_result(layer.attention, "softmax", index);
    expect_result(layer.mixed, "mix", index);
    expect_result(layer.projected, "projection", index);
    expect_result(layer.attention_norm.output, "attention norm", index);
    expect_result(layer.hidden, "relu", index);
    expect_result(layer.contracted, "contract", index);
    expect_result(layer.feed_forward_norm.output, "feed-forward norm", index);
  }
}

TEST(Network, StatesTheShapeOfEachResult) {
  const Model model = scrambled_model({3, 2, 80}, 5);
  for (const Query& query : {Query{}, Query{{}, 1}}) {
    const std::vector<Operation> operations =
        network(model, query.hint ? PassKind::kHinted : PassKind::kNaming);
    const std::vector<Table> results = reference_pass(model, query).results;
    for (std::size_t index = 0; index < operations.size(); ++index) {
      EXPECT_EQ(operations[index].rows, std::ssize(results[index])) << operations[index].name;
      EXPECT_EQ(operations[index].columns, std::ssize(results[index][0])) << operations[index].name;
    }
  }
}

TEST(Pass, LetsAnotherDoTheAttentionBlocks) {
  const Model model = scrambled_model({}, 3);
  const Query query{picture({"####"}), {}};
  Pass whole(model);
  Prediction expected;
  whole.run(query, expected);

  Pass split(model);
  Prediction prediction;
  int calls = 0;
  split.run(query, prediction, [&](int layer, const Activation& input, Activation& projected) {
    EXPECT_EQ(layer, calls++);
    EXPECT_TRUE(std::ranges::equal(input.values(), whole.activations().input_of(layer).values()));
    projected = whole.activations().layers[layer].projected;
  });
  EXPECT_EQ(calls, 2);
  EXPECT_EQ(prediction.probabilities, expected.probabilities);
  EXPECT_EQ(prediction.scores, expected.scores);
}

TEST(Pass, StaysFiniteWithTheLargestWeightsThatAFileMayHold) {
  Model model = scrambled_model({.layers = 2, .heads = 1, .hidden = kMaxHidden}, 3);
  for (float& weight : model.weights()) weight = std::copysign(1e4F, weight);
  Prediction prediction;
  Pass(model).run({~Grid{}, {}}, prediction);
  for (const float probability : prediction.probabilities) ASSERT_TRUE(probability >= 0 && probability <= 1);
  EXPECT_TRUE(std::isfinite(prediction.finished));
}

TEST(Pass, RefusesAHintThatIsNoLabel) {
  const Model model = scrambled_model({}, 3);
  Pass pass(model);
  Prediction prediction;
  EXPECT_THROW(pass.run({{}, 3}, prediction), Error);
  EXPECT_THROW(pass.run({{}, -1}, prediction), Error);
}

}  // namespace
}  // namespace inkling
