#include "backends/systolic/driver.h"

#include <gmock/gmock.h>

#include "backends/registry.h"
#include "backends/systolic/simulator.h"
#include "core/compiler/compiler.h"
#include "core/compiler/layout.h"
#include "core/error.h"
#include "core/model/model_file.h"
#include "core/model/rounding.h"
#include "core/tpu/self_test.h"
#include "tests/core/model/reference.h"
#include "tests/core/tpu/cases.h"

namespace inkling::tpu {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

/// `slack` is for all errors but the last rounding, to a byte. It is in logits.
void expect_agreement(const Model& original, Offload offload, int grids, double slack) {
  const auto model = std::make_shared<const Model>(original);
  SCOPED_TRACE(describe(*model));
  Driver driver(model, offload);
  Simulator simulator(driver.image());
  const std::vector<Query> queries = varied_queries(*model, grids);
  std::vector<Prediction> predictions(queries.size());
  const Timing timing = driver.predict(simulator, {}, queries, predictions);
  EXPECT_EQ(timing.chip.value_or(ChipTiming{.saturations = -1}).saturations, 0);

  Pass pass(*model);
  const double cell_slack =
      (slack + 0.5 / kLogitFormat.unit()) / 4;  // A sigmoid's slope is a quarter at most.
  const double score_slack = slack + 0.5 / kScoreFormat.unit();
  const auto clamped = [](float score) {
    return std::clamp<double>(score, kScoreFormat.decode(INT8_MIN), kScoreFormat.decode(INT8_MAX));
  };
  for (std::size_t n = 0; n < queries.size(); ++n) {
    Prediction exact;
    pass.run(queries[n], exact);
    const Prediction& fixed = predictions[n];
    for (int cell = 0; cell < kCells; ++cell)
      ASSERT_NEAR(fixed.probabilities[cell], exact.probabilities[cell], cell_slack) << n;
    for (int label = 0; label < kMaxLabels; ++label)
      ASSERT_NEAR(clamped(fixed.scores[label]), clamped(exact.scores[label]), score_slack) << n;
    ASSERT_NEAR(fixed.finished, clamped(exact.finished), score_slack) << n;
  }
}

TEST(Driver, RandomModelsAgreeWithTheFloatPass) {
  for (const Model& model : random_models()) {
    for (const Offload offload : {Offload::kModel, Offload::kAttention})
      expect_agreement(model, offload, 12, 0.02);
  }
}

// Each matrix has a step of its own, and shifts bring the embeddings and the biases into line with it.
TEST(Driver, MatricesOfVeryDifferentSizesAgreeWithTheFloatPass) {
  const Model usual = scrambled_model({}, 20);
  const Tensors& tensors = usual.tensors();
  for (const Tensor tensor : {tensors.embedding, tensors.pen_embedding, tensors.layers[0].projection,
                              tensors.layers[0].expand, tensors.layers[1].contract, tensors.label_table}) {
    for (const float factor : {0.F, 0.002F, 3.F}) {
      SCOPED_TRACE(std::to_string(tensor.offset) + " times " + std::to_string(factor));
      Model model = usual;
      for (float& weight : model[tensor]) weight *= factor;
      round_matrices(model);
      expect_agreement(model, Offload::kModel, 6, 0.04);
    }
  }
}

// They have no pen, and the compiler has to round their matrices.
TEST(Driver, WeightsOfVersion1AgreeWithTheFloatPass) {
  const Model model = load_model(INKLING_OLD_WEIGHTS);
  for (const Offload offload : {Offload::kModel, Offload::kAttention})
    expect_agreement(model, offload, 12, 0.1);
}

TEST(Driver, RunsAttentionForAModelThatDoesNotFitWhole) {
  Model model = scrambled_model({5, 4, 512}, 3);
  round_matrices(model);
  expect_agreement(model, Offload::kAttention, 4, 0.04);
}

TEST(Driver, TheShippedModelAgreesWithTheFloatPass) {
  Model model = shipped_model();
  round_matrices(model);
  for (const Offload offload : {Offload::kModel, Offload::kAttention})
    expect_agreement(model, offload, 200, 0.5);
}

TEST(Driver, ABriefQueryGetsTheLikelyCellsAndTheBestScoresExactly) {
  const auto model = std::make_shared<const Model>(shipped_model());
  const std::size_t labels = model->labels().size();
  Driver driver(model, Offload::kModel);
  Simulator simulator(driver.image());
  for (const Query& query : varied_queries(*model, 12)) {
    std::array<Prediction, 2> both;
    driver.predict(simulator, {}, std::array{query, Query{query.ink, query.hint, query.pen, true}}, both);
    const auto& [whole, brief] = both;
    EXPECT_EQ(brief.finished, whole.finished);
    for (int cell = 0; cell < kCells; ++cell) {
      if (whole.probabilities[cell] > 0.025F) {
        ASSERT_EQ(brief.probabilities[cell], whole.probabilities[cell]);
      } else {
        ASSERT_LT(brief.probabilities[cell], 0.001F);
      }
    }
    if (query.hint) continue;
    std::vector sorted(whole.scores.begin(), whole.scores.begin() + labels);
    std::ranges::sort(sorted, std::greater{});
    for (std::size_t label = 0; label < labels; ++label) {
      ASSERT_EQ(brief.scores[label], whole.scores[label] >= sorted[31] ? whole.scores[label] : -16);
    }
  }
}

TEST(Driver, CountsWhatTheLinksFormatCannotHold) {
  Activation tokens;
  tokens(9, 1) = 128;
  tokens(0, 0) = -128;
  int saturations = 0;
  const Bytes bytes = encode_tokens(tokens, saturations);
  EXPECT_EQ(saturations, 1);
  EXPECT_EQ(value_at(bytes, 0), INT16_MIN);
  EXPECT_EQ(value_at(bytes, (kWidth + 1) * kLanes + 1), INT16_MAX);
}

TEST(SimulatorBackend, KeepsModelledTimeApartFromMeasured) {
  BackendOptions options;
  options.model = std::make_shared<const Model>(scrambled_model({}, 111));
  const auto backend = create_backend("simulator", options);
  std::array<Prediction, 2> predictions;
  backend->predict(std::array{Query{{}, 110}, Query{}}, predictions);
  const Timing timing = backend->timing();
  const ChipTiming chip = timing.chip.value_or(ChipTiming{});
  EXPECT_TRUE(timing.simulated);
  EXPECT_LT(timing.host, timing.wall);
  EXPECT_EQ(chip.cycles, Cycles{18'872 + 19'692});
  EXPECT_EQ(chip.macs, 2 * options.model->macs() - 112 * kWidth);
  EXPECT_GT(chip.wire_back, chip.wire_out);
  EXPECT_THROW(backend->predict(std::array{Query{{}, 111}}, predictions), Error);
}

/// A simulator with one output bit wrong.
class Faulty : public Simulator {
 public:
  Faulty(std::shared_ptr<const Image> image, std::string program, int byte)
      : Simulator(std::move(image)), program_(std::move(program)), byte_(byte) {}

  std::vector<tpu::Run> run(const Program& program, std::span<const Bytes> inputs) override {
    auto runs = Simulator::run(program, inputs);
    if (program.name == program_) runs.front().output[byte_] ^= 1;
    return runs;
  }

 private:
  std::string program_;
  int byte_;
};

TEST(SelfTest, NamesWhatIsWrong) {
  const auto image = std::make_shared<const Image>(compile(scrambled_model({}, 1)));
  const auto fails = [&](int value, const char* message, const char* program = "self-test") {
    Faulty device(image, program, 2 * value);
    EXPECT_THAT([&] { run_self_test(device, image); }, ThrowsMessage<Error>(HasSubstr(message)));
  };
  fails(5 * kLanes + 2, "the cell in row 2, column 5");
  fails(127, "the cell in row 7, column 7");
  fails(131, "the vector unit's lane 3");
  fails(4, "in the naming program, output byte 8", "naming");
}

TEST(SelfTest, ItsAnswerIsPlainArithmeticAndNeedsEveryProduct) {
  const auto image = std::make_shared<const Image>(compile(scrambled_model({}, 1)));
  const Bytes input = self_test_input();
  const tpu::Run run = Simulator(image).run(self_test_program(*image), {&input, 1}).front();
  EXPECT_EQ(run.saturations, 0);
  for (int n = 0; n < 2 * kLanes * kLanes; ++n) {
    const int tile = n / (kLanes * kLanes);
    Sum sum = 0;
    for (int k = 0; k < kLanes; ++k) {
      const int product =
          value_at(input, k * kLanes + n % kLanes) * image->weights[tile * kLanes + k][n / kLanes % kLanes];
      EXPECT_NE(product, 0);
      sum += product;
    }
    EXPECT_EQ(value_at(run.output, n), round_shift(sum, 18 * tile));
  }
}

}  // namespace
}  // namespace inkling::tpu
