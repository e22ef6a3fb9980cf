#include "core/compiler/compiler.h"

#include <gmock/gmock.h>

#include <numbers>

#include "backends/systolic/driver.h"
#include "backends/systolic/simulator.h"
#include "core/compiler/attention_maps.h"
#include "core/compiler/bounds.h"
#include "core/error.h"
#include "core/tpu/trace.h"
#include "tests/core/model/reference.h"
#include "tests/core/tpu/cases.h"

namespace inkling::tpu {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::shared_ptr<const Image> usual_image(int labels = 111) {
  return std::make_shared<const Image>(compile(scrambled_model({}, labels)));
}

Trace trace_of(const std::shared_ptr<const Image>& image, const Program& program) {
  return trace(image, program, Bytes(program.input_bytes));
}

double utilisation(const std::shared_ptr<const Image>& image) {
  return static_cast<double>(naming_program(*image).macs) /
         (64.0 * trace_of(image, naming_program(*image)).account.total());
}

Model scaled(Model model, float factor) {
  for (float& weight : model.weights()) weight *= factor;
  return model;
}

TEST(Schedule, TakesTheDocumentedCycles) {
  const auto image = usual_image();
  EXPECT_EQ(trace_of(image, naming_program(*image)).account.cycles, (std::array{18'930, 91, 480}));
  EXPECT_EQ(trace_of(image, hinted_program(*image)).account.total(), 18'701);
  for (const int layer : {0, 1})
    EXPECT_EQ(trace_of(image, attention_program(*image, layer)).account.total(), 4'667);
}

TEST(Schedule, KeepsTheArrayAboveNinetyPercentWithAnyNumberOfLabels) {
  for (const int labels : {1, 8, 111, kMaxLabels}) EXPECT_GE(utilisation(usual_image(labels)), 0.9) << labels;
  EXPECT_GE(utilisation(std::make_shared<const Image>(compile(shipped_model()))), 0.9);
}

TEST(Trace, AccountsForEveryCycleOnce) {
  const auto image = usual_image();
  const Trace run = trace_of(image, naming_program(*image));
  Account sum;
  for (const TracedInstruction& line : run.instructions) {
    sum += line.account;
    const bool matmul = line.instruction.opcode == Opcode::kMatmul;
    EXPECT_EQ(line.account[Cause::kBusy], matmul ? line.instruction.count * line.instruction.length : 0);
    EXPECT_LT(line.first_cycle, line.end_cycle);
  }
  EXPECT_EQ(sum.cycles, run.account.cycles);
  const Bytes input = encode_query({});
  EXPECT_EQ(sum.total(), Simulator(image).run(naming_program(*image), {&input, 1}).front().cycles.count());
}

TEST(Trace, HasTheAttentionMapsOfTheFloatModel) {
  const Model model = scrambled_model({2, 8, 32}, 3);
  const auto image = std::make_shared<const Image>(compile(model));
  const Query query = varied_queries(model, 7).back();
  const ReferencePass expected = reference_pass(model, query);
  const Recording run(image, naming_program(*image), encode_query(query));
  const auto maps = attention_maps({&run, 1}, 8);
  ASSERT_EQ(maps.size(), expected.attention.size());
  for (const AttentionMap& map : maps) {
    for (int n = 0; n < kTokens * kTokens; ++n) {
      const double share = expected.attention[map.layer * 8 + map.head][n / kTokens][n % kTokens];
      ASSERT_NEAR(map.table[n / kTokens][n % kTokens], share, 0.004);
      ASSERT_NEAR(map.exact[n / kTokens][n % kTokens], share, 0.004);
    }
  }
}

TEST(Bounds, HoldForTheFloatPass) {
  std::vector<Model> models = random_models();
  models.push_back(shipped_model());
  models.push_back(scaled(scrambled_model({}, 9), 3));
  for (const Model& model : models) {
    SCOPED_TRACE(describe(model));
    const Bounds bounds = bound_activations(model);
    const double query_scale = std::numbers::log2e / std::sqrt(double{kWidth} / model.config().heads);
    const auto peak = [](const Activation& activation) {
      return std::abs(std::ranges::max(activation.values(), {}, [](float value) { return std::abs(value); }));
    };
    Pass pass(model);
    for (const Query& query : varied_queries(model, 20)) {
      Prediction prediction;
      pass.run(query, prediction);
      EXPECT_LE(peak(pass.activations().embedded), bounds.embedded);
      for (int layer = 0; layer < model.config().layers; ++layer) {
        const LayerActivations& seen = pass.activations().layers[layer];
        const LayerBounds& bound = bounds.layers[layer];
        EXPECT_LE(peak(seen.query) * query_scale, bound.query);
        EXPECT_LE(peak(seen.key), bound.key);
        EXPECT_LE(peak(seen.value), bound.value);
        EXPECT_LE(peak(seen.scores) * std::numbers::log2e, bound.scores);
        EXPECT_LE(peak(seen.projected), bound.projected);
        EXPECT_LE(peak(seen.attention_norm.output), bound.attention_norm);
        EXPECT_LE(peak(seen.hidden), bound.hidden);
        EXPECT_LE(peak(seen.contracted), bound.contracted);
        EXPECT_LE(peak(seen.feed_forward_norm.output), bound.feed_forward_norm);
      }
    }
  }
}

// A board's image may have been compiled on another computer. So this model comes from whole numbers alone.
TEST(Compiler, GivesTheSameImageOnEveryComputer) {
  Model model({}, {"a", "b", "c"});
  Random random(1);
  for (float& weight : model.weights()) weight = static_cast<float>(random.between(-4000, 4000)) / 16384;
  std::uint64_t hash = 0;
  for (const Segment& segment : compile(model).segments()) {
    for (const std::uint16_t value : segment.values) hash = hash * 1'000'003 + value;
  }
  EXPECT_EQ(hash, 14'650'452'870'626'129'463U);
}

TEST(Compiler, RefusesWhatDoesNotFitWithTheSizes) {
  const auto refused = [](const Model& model, const char* message) {
    EXPECT_THAT([&] { compile(model); }, ThrowsMessage<Error>(HasSubstr(message)));
  };
  refused(scrambled_model({3, 4, 128}, 7), "its weights take 211376 bytes, and there is room for 163840");
  refused(scrambled_model({1, 4, 272}, 7), "its activations take 8448 bytes, and there is room for 8192");
  refused(scaled(scrambled_model({}, 7), 1e4F), "its numbers can reach");
}

TEST(Compiler, TakesWeightsOfAnyOrdinarySize) {
  for (const float factor : {0.F, 1e-6F, 0.01F, 2.F, 3.F}) {
    const Model model = scaled(scrambled_model({}, 7), factor);
    const auto image = std::make_shared<const Image>(compile(model));
    for (const Query& query : varied_queries(model, 8)) {
      EXPECT_EQ(
          trace(image, query.hint ? hinted_program(*image) : naming_program(*image), encode_query(query))
              .saturations,
          0)
          << factor;
    }
  }
}

}  // namespace
}  // namespace inkling::tpu
