// The RTL against the simulator: every output bit, the cycle count and the saturation count.
#include <gmock/gmock.h>

#include <cstdlib>

#include "backends/systolic/driver.h"
#include "backends/systolic/simulator.h"
#include "core/compiler/compiler.h"
#include "core/error.h"
#include "core/tpu/self_test.h"
#include "core/tpu/trace.h"
#include "tests/core/tpu/cases.h"
#include "tests/firmware/tpu/rtl_machine.h"

namespace inkling::tpu {
namespace {

/// Runs everything on both machines.
class Lockstep : public Device {
 public:
  explicit Lockstep(const std::shared_ptr<const Image>& image) : simulator_(image) { rtl.load(image); }

  void load(std::shared_ptr<const Image> image) override {
    rtl.load(image);
    simulator_.load(image);
  }

  std::vector<Run> run(const Program& program, std::span<const Bytes> inputs) override {
    std::vector<Run> expected = simulator_.run(program, inputs);
    const std::vector<Run> actual = rtl.run(program, inputs);
    for (std::size_t n = 0; n < inputs.size(); ++n) {
      SCOPED_TRACE(program.name + ", input " + std::to_string(n));
      EXPECT_EQ(actual[n].cycles.count(), expected[n].cycles.count());
      EXPECT_EQ(actual[n].saturations, expected[n].saturations);
      const auto difference = std::ranges::mismatch(actual[n].output, expected[n].output).in1;
      EXPECT_EQ(difference - actual[n].output.begin(), program.output_bytes)
          << "is the first byte that differs";
    }
    return expected;
  }

  RtlMachine rtl;

 private:
  Simulator simulator_;
};

/// INKLING_GRIDS asks for a longer run.
int grid_count(int usual) {
  const char* text = std::getenv("INKLING_GRIDS");
  return text == nullptr ? usual : std::stoi(text);
}

void expect_lockstep(Model original, int grids) {
  const auto model = std::make_shared<const Model>(std::move(original));
  const std::vector<Query> queries = varied_queries(*model, grids);
  std::vector<Prediction> predictions(queries.size());
  Lockstep both(Driver(model, Offload::kModel).image());
  for (const Offload offload : {Offload::kModel, Offload::kAttention}) {
    Driver(model, offload).predict(both, {}, queries, predictions);
  }
}

TEST(Lockstep, TheShippedModelInBothModes) { expect_lockstep(shipped_model(), grid_count(40)); }

TEST(Lockstep, RandomModelsInBothModes) {
  for (const Model& model : random_models()) {
    SCOPED_TRACE(describe(model));
    expect_lockstep(model, grid_count(150) / 50);
  }
}

// These reach what no compiled model does: saturation, every shift, and each mix of flags and waits.
TEST(Lockstep, RandomPrograms) {
  Random random(5);
  int saturations = 0;
  for (int round = 0; round < grid_count(200); ++round) {
    SCOPED_TRACE(round);
    const auto [image, program] = random_program(random);
    const Bytes input = random_input(random);
    saturations += Lockstep(image).run(program, {&input, 1}).front().saturations;
  }
  EXPECT_GT(saturations, 0);
}

// A board has run other programs before, whose values must not show through.
TEST(Lockstep, ProgramsThatReadWhatTheyNeverWrote) {
  Random random(7);
  Lockstep both(std::make_shared<const Image>());
  for (int round = 0; round < grid_count(60); ++round) {
    SCOPED_TRACE(round);
    auto [image, program] = random_program(random);
    both.load(image);
    Bytes input = random_input(random);
    both.run(program, {&input, 1});
    // None at all, less than the hint, and then any number of values.
    input.resize(sizeof(Value) *
                 (round < 4 ? 0 : random.below(round < 12 ? kHintValue : kActivationWords * kLanes)));
    program.input_bytes = static_cast<int>(input.size());
    both.run(program, {&input, 1});
  }
}

TEST(Lockstep, ProgramsWithHazardsGoWrongInTheSameWay) {
  Random random(8);
  int wrong = 0;
  for (int round = 0; round < grid_count(150); ++round) {
    SCOPED_TRACE(round);
    const auto [safe, program] = random_program(random);
    const auto rash = std::make_shared<Image>(*safe);
    for (Word& word : std::span(rash->code).first(program.size - 1)) {
      Instruction instruction = decode(word);
      instruction.overlap = kAnyOverlap;
      instruction.beside_vector = true;
      if (random.chance(0.2F)) instruction.out = (instruction.x + random.below(30)) % kActivationWords;
      word = encode(instruction);
    }
    const Bytes input = random_input(random);
    const Bytes output = Lockstep(rash).run(program, {&input, 1}).front().output;
    wrong += output != Simulator(safe).run(program, {&input, 1}).front().output ? 1 : 0;
  }
  EXPECT_GT(wrong, 0);
}

// The inspector shows the simulator's cells as the chip's.
TEST(Lockstep, EverySumAtEveryClock) {
  const auto image = std::make_shared<const Image>(compile(shipped_model()));
  const Bytes input = encode_query(varied_queries(shipped_model(), 5).back());
  Machine machine(image, naming_program(*image), input);
  RtlMachine rtl;
  rtl.load(image);
  std::int64_t equal = 0;
  rtl.on_cycle = [&] {
    for (int row = 0; row < kLanes; ++row) {
      for (int column = 0; column < kLanes; ++column) {
        if (!machine.matrix().step(kCellSumAge + row + column)) continue;
        equal +=
            rtl.sum(row, column) == machine.matrix().array().sum[SystolicArray::index(row, column)] ? 1 : 0;
      }
    }
    machine.step();
  };
  rtl.run(naming_program(*image), {&input, 1});
  EXPECT_EQ(equal, kArrayCells * trace(image, naming_program(*image), input).account[Cause::kBusy]);
}

TEST(Rtl, PassesTheSelfTestAndReadsItsImageBack) {
  const auto image = std::make_shared<const Image>(compile(shipped_model()));
  RtlMachine rtl;
  rtl.load(image);
  EXPECT_NO_THROW(run_self_test(rtl, image));
  for (const Segment& segment : image->segments()) {
    EXPECT_TRUE(rtl.read(segment.address, static_cast<int>(segment.values.size())) == segment.values);
  }
}

TEST(Rtl, AssertsThatATileIsLongEnoughToDrain) {
  const auto image = std::make_shared<Image>();
  // encode() refuses a length of 4, so its bits are made from those of others.
  const auto matmul = [](int length) { return encode({.opcode = Opcode::kMatmul, .length = length}); };
  image->code = {matmul(12), Word{}};
  for (int lane = 0; lane < kLanes; ++lane) image->code[0][lane] &= matmul(20)[lane];
  ASSERT_EQ(decode(image->code[0]).length, 4);

  RtlMachine rtl;
  rtl.load(image);
  const Bytes input;
  EXPECT_THAT(
      [&] {
        rtl.run({.name = "short"}, {&input, 1});
      },
      testing::ThrowsMessage<Error>(testing::HasSubstr("assertion")));
}

TEST(Rtl, AResetInMidRunLeavesNothingBehind) {
  const auto image = std::make_shared<const Image>(compile(shipped_model()));
  Lockstep both(image);
  const Bytes input = self_test_input();
  Random random(6);
  for (int round = 0; round < 100; ++round) {
    both.rtl.interrupt(naming_program(*image), random.below(6000));
    both.run(self_test_program(*image), {&input, 1});
  }
}

}  // namespace
}  // namespace inkling::tpu
