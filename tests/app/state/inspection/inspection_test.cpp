#include <gmock/gmock.h>

#include "app/state/inspection/chip_replay.h"
#include "app/state/inspection/small_product.h"
#include "backends/systolic/driver.h"
#include "core/model/pass.h"
#include "core/random.h"

namespace inkling::inspection {
namespace {

using namespace tpu;
using testing::HasSubstr;

const auto kModel = std::make_shared<Model>(random_model({}, {"a", "b"}, 1));

Grid noise() {
  Random random(1);
  Grid ink;
  for (auto& row : ink.rows) row = static_cast<std::uint16_t>(random.bits());
  return ink;
}

ChipReplay pass_of(const Grid& ink) {
  Driver driver(kModel, Offload::kModel);
  Recorder recorder(driver.image());
  const Query query{ink, {}};
  Prediction prediction;
  driver.predict(recorder, {}, {&query, 1}, {&prediction, 1});
  return {driver.image(), recorder.recordings().front()};
}

CellSum sum_at(const Replay& replay, int cycle, Place place) {
  return replay.sum(cycle, place, Notation::kDecimal).value_or(CellSum{});
}

Sum by_hand(const CellSum& sum) {
  Sum total = 0;
  for (const CellSum::Term& term : sum.terms)
    EXPECT_EQ(term.sum.value, total += term.left.value * term.top.value);
  return total;
}

std::vector<Place> lit(const MatrixScene& matrix, Light light) {
  std::vector<Place> places;
  for (int n = 0; n < matrix.rows * matrix.columns; ++n) {
    const Place place{n / matrix.columns, n % matrix.columns};
    if (matrix.at(place).light == light) places.push_back(place);
  }
  return places;
}

TEST(Recording, AJumpFindsTheMachineThatSteppingWould) {
  const Recording recording = pass_of(noise()).recording();
  for (Machine stepped = recording.machine_at(0); stepped.busy(); stepped.run(stepped.cycles() + 73)) {
    const Machine jumped = recording.machine_at(stepped.cycles());
    ASSERT_EQ(jumped.cycles(), stepped.cycles());
    ASSERT_EQ(jumped.matrix().array().sum, stepped.matrix().array().sum);
    ASSERT_EQ(jumped.memory().activations, stepped.memory().activations);
  }
}

TEST(ChipReplay, EveryMatmulsSumChecksByHandAndItsOperandsAreWhereTheySay) {
  const ChipReplay replay = pass_of(noise());
  Random random(2);
  int not_zero = 0;
  for (const TracedInstruction& traced : replay.recording().trace().instructions) {
    const Instruction& matmul = traced.instruction;
    if (matmul.opcode != Opcode::kMatmul) continue;
    SCOPED_TRACE(traced.note.text());
    const Place place{random.below(kLanes), random.below(kLanes)};
    const int step = random.below(matmul.count * matmul.length);
    const int cycle = traced.first_cycle + step + kCellOperandAge + place.row + place.column;
    const CellSum sum = sum_at(replay, cycle, place);
    ASSERT_EQ(cycle - sum.first_cycle, step % matmul.length);
    const CellScene cell = replay.scene(cycle).array.cell(place);
    const Memory memory = replay.recording().machine_at(traced.first_cycle + step).memory();
    const CellSum::Term& term = sum.terms[step % matmul.length];
    EXPECT_EQ(term.left.value, cell.left.value_or(Number{}).value);
    EXPECT_EQ(term.top.value, cell.top.value_or(Number{}).value);
    for (const Number& operand : {term.left, term.top}) {
      if (!operand.home) continue;
      const auto [store, word, lane, part] = *operand.home;
      EXPECT_EQ(operand.value, (store == kInWeights ? memory.weight(word, static_cast<Part>(part))
                                                    : memory.activation(word))[lane]);
    }

    Sum total = 0;
    for (int column = 0; column < kLanes; ++column) {
      if (matmul.fold || column == place.column)
        total += by_hand(sum_at(replay, cycle + column - place.column, {place.row, column}));
    }
    Range range = matmul.bytes ? Range{INT8_MIN, INT8_MAX} : Range{};
    if (matmul.relu) range.low = 0;
    const Value result = saturate(round_shift(total, matmul.shift), range);
    const Home home = term.sum.home.value_or(Home{});
    EXPECT_THAT(sum.outcome,
                HasSubstr("writes " + std::to_string(result) + " to a" + std::to_string(home.row)));
    not_zero += static_cast<int>(result != 0);
  }
  EXPECT_GT(not_zero, 40);
}

TEST(ChipReplay, ScaledNumbersMatchTheFloatPass) {
  const ChipReplay replay = pass_of(noise());
  Pass pass(*kModel);
  Prediction prediction;
  pass.run({noise(), {}}, prediction);
  const auto& instructions = replay.recording().trace().instructions;
  const auto keys = std::ranges::find(instructions, "keys", [](const auto& each) { return each.note.name; });
  ASSERT_NE(keys, instructions.end());
  const CellSum sum = sum_at(replay, keys->first_cycle + 30, {3, 5});
  ASSERT_EQ(sum.terms.size(), kWidth);
  const auto real = [](const Number& number) { return number.format.decode(number.value); };
  EXPECT_NEAR(real(sum.terms[9].left), pass.activations().embedded(3, 9), 0.02);
  EXPECT_NEAR(real(sum.terms.back().sum), pass.activations().layers[0].key(3, 5), 0.03);
}

TEST(ChipReplay, ADrawingOpensWhereItsInkFirstEntersTheArray) {
  Grid ink;
  ink.set({9, 3});
  ink.set({4, 5});
  const ChipReplay replay = pass_of(ink);
  const auto [cycle, place] = replay.opening();
  EXPECT_EQ(place, (Place{5, 0}));
  EXPECT_GT(replay.scene(cycle).array.cell(place).left.value_or(Number{}).value, 0);
  for (const CellScene& cell : replay.scene(cycle - 1).array.cells)
    EXPECT_EQ(cell.left.value_or(Number{}).value, 0);
}

TEST(ChipReplay, ReadsAndWritesAreLit) {
  const auto replay = SmallProduct().replay();
  const Scene reading = replay->scene(6);
  EXPECT_EQ(lit(reading.matrices[0], Light::kRead), (std::vector<Place>{{0, 1}, {1, 1}, {2, 1}}));
  EXPECT_EQ(lit(reading.matrices[1], Light::kRead), (std::vector<Place>{{1, 0}, {1, 1}, {1, 2}}));
  EXPECT_EQ(reading.matrices[1].lit, (Place{1, 0}));
  const MatrixScene written = replay->scene(32).matrices[2];
  EXPECT_EQ(lit(written, Light::kWritten), (std::vector<Place>{{0, 1}, {1, 1}, {2, 1}}));
  EXPECT_EQ(written.at({1, 1}).number.value, 200);
  EXPECT_TRUE(written.at({1, 2}).number.padding);
}

TEST(ChipReplay, AWaitSaysWhatItIsForAndTheVectorUnitShowsItsWork) {
  const ChipReplay replay(assemble("input A = [1 2]\nweights B = [2 0; 0 2]\noutput H 1x2\noutput C 1x2\n"
                                   "matmul H = A * B\nadd H = H + A\nmatmul C = H * B"),
                          0);
  EXPECT_EQ(replay.scene(20).doings[0],
            "Feeder idle: “H = H + A, line 6” waits until “H = A * B, line 5” is in memory");
  const int add = replay.recording().instruction(1).first_cycle;
  const Scene stalled = replay.scene(add + kValueAge);
  EXPECT_EQ(stalled.doings[0], "Feeder stalled: “C = H * B, line 7” waits for the vector unit");
  EXPECT_EQ(stalled.doings[1], "Vector unit: adding, for “H = H + A, line 6”");
  EXPECT_EQ(stalled.vector.front().lanes[0].value_or(Number{}).value, 2);
  EXPECT_EQ(replay.scene(add + 1 + kVectorWriteAge).vector.back().lanes[0].value_or(Number{}).value, 3);
}

TEST(ChipReplay, TheStretchesAccountForEveryCycle) {
  const ChipReplay replay = pass_of({});
  std::map<Stretch::Kind, int> cycles;
  for (const Stretch& stretch : replay.stretches()) cycles[stretch.kind] += stretch.end - stretch.first;
  const Account& account = replay.recording().trace().account;
  EXPECT_EQ(cycles[Stretch::Kind::kMultiply], account[Cause::kBusy]);
  EXPECT_EQ(cycles[Stretch::Kind::kFill], account[Cause::kFill]);
  EXPECT_EQ(cycles[Stretch::Kind::kStall], account[Cause::kStall]);
  EXPECT_EQ(cycles.size(), 6U);
}

TEST(Replays, OnEveryArrayTheMarkedTermIsWhatTheCellHolds) {
  Random random(3);
  for (int round = 0; round < 30; ++round) {
    SmallProduct product;
    product.resize(random.between(1, 16), random.between(1, 16), random.between(1, 16));
    product.choose_array(round % 3 == 0 ? std::nullopt : std::optional(static_cast<Dataflow>(round % 3 - 1)),
                         random.between(2, 8));
    const auto replay = product.replay();
    int matched = 0;
    for (int cycle = 0; cycle < replay->cycles(); cycle += 1 + cycle / 20) {
      const ArrayScene array = replay->scene(cycle).array;
      const Place place{random.below(2), random.below(2)};
      const CellScene& cell = array.cell(place);
      if (!cell.left || !cell.top) continue;
      const CellSum sum = sum_at(*replay, cycle, place);
      by_hand(sum);
      ASSERT_EQ(sum.terms.at(cycle - sum.first_cycle).left.home, cell.left->home);
      ASSERT_EQ(sum.terms.at(cycle - sum.first_cycle).top.home, cell.top->home);
      ++matched;
    }
    EXPECT_GT(matched, 0);
    EXPECT_EQ(std::ranges::count(replay->trace_csv(), '\n'), 1 + replay->cycles());
  }
}

TEST(Scene, NumbersInEachNotation) {
  EXPECT_EQ(number_text({-384, Format{8}}, Notation::kScaled), "-1.500");
  EXPECT_EQ(number_text({31'616, Format{8}}, Notation::kScaled), "123.5");
  EXPECT_EQ(number_text({7}, Notation::kScaled), "7");
  EXPECT_EQ(number_text({-384, Format{8}}, Notation::kDecimal), "-384");
  EXPECT_EQ(number_text({-384, Format{8}}, Notation::kHex), "FE80");
  EXPECT_EQ(number_text({-384, Format{8}, 40}, Notation::kHex), "FFFFFFFE80");
}

}  // namespace
}  // namespace inkling::inspection
