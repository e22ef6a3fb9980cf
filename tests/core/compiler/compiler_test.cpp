#include "core/compiler/compiler.h"

#include <gmock/gmock.h>

#include "backends/systolic/driver.h"
#include "backends/systolic/simulator.h"
#include "core/compiler/attention_maps.h"
#include "core/compiler/bounds.h"
#include "core/error.h"
#include "core/model/rounding.h"
#include "core/tpu/trace.h"
#include "tests/core/model/reference.h"
#include "tests/core/tpu/cases.h"

namespace inkling::tpu {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::shared_ptr<const Image> usual_image(int labels = 240) {
  return std::make_shared<const Image>(compile(scrambled_model({}, labels)));
}

Trace trace_of(const std::shared_ptr<const Image>& image, const Program& program) {
  return trace(image, program, Bytes(program.input_bytes));
}

Model scaled(Model model, float factor) {
  for (float& weight : model.weights()) weight *= factor;
  return model;
}

TEST(Schedule, TakesTheDocumentedCycles) {
  const auto image = usual_image();
  EXPECT_EQ(trace_of(image, naming_program(*image)).account.cycles, (std::array{20'291, 91, 415}));
  EXPECT_EQ(trace_of(image, hinted_program(*image)).account.total(), 18'872);
  for (const int layer : {0, 1})
    EXPECT_EQ(trace_of(image, attention_program(*image, layer)).account.total(), 4'667);
}

// A completion is a naming pass and four hinted ones.
TEST(Schedule, KeepsTheArrayAbove93PercentOverACompletionWithAnyNumberOfLabels) {
  for (const int labels : {1, 8, 240, kMaxLabels}) {
    const auto image = usual_image(labels);
    const Program& naming = naming_program(*image);
    const Program& hinted = hinted_program(*image);
    const Cycles cycles{trace_of(image, naming).account.total() +
                        4 * trace_of(image, hinted).account.total()};
    EXPECT_GE(utilisation(naming.macs + 4 * hinted.macs, cycles), 0.93) << labels;
  }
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
  Model model = scrambled_model({2, 8, 32}, 3);
  round_matrices(model);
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
    for (const Query& query : varied_queries(model, 6)) {
      const std::vector<Operation> operations =
          network(model, query.hint ? PassKind::kHinted : PassKind::kNaming);
      const std::vector<double> bounds = bound_results(model, operations);
      const std::vector<Table> results = reference_pass(model, query).results;
      for (std::size_t n = 0; n < operations.size(); ++n) {
        double peak = 0;
        for (const auto& row : results[n]) {
          for (const double value : row) peak = std::max(peak, std::abs(value));
        }
        EXPECT_LE(peak, bounds[n]) << operations[n].name;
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
  EXPECT_EQ(hash, 424'926'184'485'816'672U);
}

TEST(Compiler, RefusesWhatDoesNotFitWithTheSizes) {
  const auto refused = [](const Model& model, const char* message) {
    EXPECT_THAT([&] { compile(model); }, ThrowsMessage<Error>(HasSubstr(message)));
  };
  refused(scrambled_model({4, 4, 128}, 7), "its weights take 146736 bytes, and there is room for 131072");
  refused(scrambled_model({1, 4, 272}, 7), "its activations take 8448 bytes, and there is room for 8192");
  refused(scaled(scrambled_model({}, 7), 1e4F), "its numbers can reach");
}

// The first TPU held 10,240 words of 16-bit weights, and up to 127 labels.
TEST(Compiler, FitsTheLargestModelsThatTheFirstTpuHeld) {
  for (const Config config : {Config{1, 8, 256}, {2, 8, 128}, {3, 4, 64}, {4, 4, 16}}) {
    EXPECT_NO_THROW(compile(scrambled_model(config, 127))) << config.layers;
  }
}

TEST(Compiler, OffloadsAttentionWhereOnlyThatFits) {
  const Model large = scrambled_model({7, 4, 1024}, 7);
  EXPECT_THROW(compile(large), Error);
  EXPECT_NO_THROW(attention_program(compile(large, Offload::kAttention), 6));
}

TEST(Compiler, StartsTheWholeImageWithTheAttentionsImage) {
  const Model model = scrambled_model({}, 7);
  const Image whole = compile(model);
  const Image attention = compile(model, Offload::kAttention);
  EXPECT_TRUE(
      std::ranges::equal(attention.weights, std::span(whole.weights).first(attention.weights.size())));
  EXPECT_TRUE(std::ranges::equal(attention.code, std::span(whole.code).first(attention.code.size())));
}

TEST(Compiler, RoundsMatricesAsTrainingDoes) {
  Model model = scrambled_model({}, 7);
  const Image of_floats = compile(model);
  round_matrices(model);
  EXPECT_EQ(compile(model).weights, of_floats.weights);
  EXPECT_EQ(compile(model).code, of_floats.code);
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
