#include "app/state/inspection/inspection.h"

#include <gmock/gmock.h>

#include "app/state/inspection/narration.h"
#include "core/random.h"

namespace inkling {
namespace {

using namespace tpu;
using testing::HasSubstr;

Inspection inspect(Offload offload = Offload::kModel, Config config = {}) {
  Random random(1);
  Grid ink;
  for (auto& row : ink.rows) row = static_cast<std::uint16_t>(random.bits());
  return Examiner(std::make_shared<Model>(random_model(config, {"a", "b"}, 1)), offload).inspect(ink);
}

TEST(Recording, AJumpFindsTheMachineThatSteppingWould) {
  const Inspection inspection = inspect();
  const Recording& recording = inspection.recordings.front();
  for (Machine stepped = recording.machine_at(0); stepped.busy(); stepped.run(stepped.cycles() + 73)) {
    const Machine jumped = recording.machine_at(stepped.cycles());
    ASSERT_EQ(jumped.cycles(), stepped.cycles());
    ASSERT_EQ(jumped.matrix().array().sum, stepped.matrix().array().sum);
    ASSERT_EQ(jumped.memory().activations, stepped.memory().activations);
  }
}

TEST(Recording, JumpsByInstructionVisitEveryStartBothWays) {
  const Inspection inspection = inspect();
  const Recording& recording = inspection.recordings.front();
  std::vector<int> stops{0};
  while (stops.back() < recording.cycles() - 1) stops.push_back(recording.next_instruction(stops.back()));
  for (const TracedInstruction& traced : recording.trace().instructions)
    EXPECT_THAT(stops, testing::Contains(traced.first_cycle));
  for (std::size_t n = 1; n < stops.size(); ++n)
    EXPECT_EQ(recording.previous_instruction(stops[n]), stops[n - 1]);
}

Sum by_hand(const CellSum& sum) {
  Sum total = 0;
  for (const CellSum::Term& term : sum.terms) EXPECT_EQ(term.sum, total += Sum{term.left} * term.top);
  return total;
}

TEST(CellSum, ChecksByHandInEveryMatmul) {
  const Inspection inspection = inspect();
  const Recording& recording = inspection.recordings.front();
  Random random(2);
  int not_zero = 0;
  for (const TracedInstruction& traced : recording.trace().instructions) {
    const Instruction& matmul = traced.instruction;
    if (matmul.opcode != Opcode::kMatmul) continue;
    SCOPED_TRACE(traced.note.text());
    const Place place{random.below(kLanes), random.below(kLanes)};
    const int step = random.below(matmul.count * matmul.length);
    const int cycle = traced.first_cycle + step + kCellSumAge + place.lag();
    const auto sum_in = [&](int column) {
      return cell_sum(recording, cycle + column - place.column, {place.row, column}).value_or(CellSum{});
    };
    const CellSum sum = sum_in(place.column);
    ASSERT_EQ(sum.tile.instruction, traced.address);
    ASSERT_EQ(cycle - sum.first_cycle, step % matmul.length);
    EXPECT_EQ(sum.terms[step % matmul.length].sum,
              recording.machine_at(cycle).matrix().array().sum[place.index()]);

    Sum total = 0;
    for (int column = 0; column < kLanes; ++column) {
      if (matmul.fold || column == place.column) total += by_hand(sum_in(column));
    }
    Range range = matmul.bytes ? Range{INT8_MIN, INT8_MAX} : Range{};
    if (matmul.relu) range.low = 0;
    EXPECT_EQ(sum.result, saturate(round_shift(total, matmul.shift), range));
    EXPECT_EQ(sum.result,
              recording.machine_at(sum.write_cycle + 1).memory().activation(sum.address)[place.row]);
    not_zero += static_cast<int>(sum.result != 0);
  }
  EXPECT_GT(not_zero, 40);
}

TEST(CellSum, ScaledNumbersMatchTheFloatPass) {
  const Inspection inspection = inspect();
  const Recording& recording = inspection.recordings.front();
  const auto& instructions = recording.trace().instructions;
  const auto keys = std::ranges::find(instructions, "keys", [](const auto& each) { return each.note.name; });
  ASSERT_NE(keys, instructions.end());
  const CellSum sum = cell_sum(recording, keys->first_cycle + 30, {3, 5}).value_or(CellSum{});
  ASSERT_EQ(sum.terms.size(), kWidth);
  const Formats formats(*keys);
  EXPECT_NEAR(formats.left.decode(sum.terms[9].left), inspection.activations.embedded(3, 9), 0.01);
  EXPECT_NEAR(formats.sum.decode(sum.terms.back().sum), inspection.activations.layers[0].key(3, 5), 0.01);
}

TEST(CellSum, AnIdleCellHasNoneUntilOneIsOnItsWay) {
  const Inspection inspection = inspect(Offload::kAttention);
  const Recording& recording = inspection.recordings.front();
  const int first = recording.trace().instructions.front().first_cycle;
  EXPECT_FALSE(cell_sum(recording, first - 1, {7, 7}));
  EXPECT_EQ(cell_sum(recording, first, {7, 7}).value_or(CellSum{}).first_cycle, first + kCellSumAge + 14);
}

TEST(Inspection, HasAMapForEachHeadInBothOffloadModes) {
  for (const Offload offload : {Offload::kModel, Offload::kAttention}) {
    const Inspection inspection = inspect(offload, {.layers = 2, .heads = 8});
    EXPECT_EQ(inspection.recordings.size(), offload == Offload::kModel ? 1U : 2U);
    ASSERT_EQ(inspection.attention.size(), 16U);
    for (int n = 0; n < 16; ++n) {
      const AttentionMap& map = inspection.attention[n];
      EXPECT_EQ(map.layer * 8 + map.head, n);
      EXPECT_NEAR(map.table[2][11], inspection.activations.layers[n / 8].attention(2, n % 8 * kTokens + 11),
                  0.01);
    }
  }
}

TEST(Inspection, AModelThatDoesNotFitStillHasItsWhatIfs) {
  const Inspection inspection = inspect(Offload::kModel, {.layers = 6});
  EXPECT_THAT(inspection.refusal, HasSubstr("does not fit"));
  EXPECT_TRUE(inspection.recordings.empty());
  for (const Difference& difference : inspection.narrow_weights) EXPECT_GT(difference.worst, 0);
}

TEST(Narration, NumbersInEachNotation) {
  EXPECT_EQ(number_text(-384, Format{8}, 16, Notation::kScaled), "-1.500");
  EXPECT_EQ(number_text(31'616, Format{8}, 16, Notation::kScaled), "123.5");
  EXPECT_EQ(number_text(-384, Format{8}, 16, Notation::kDecimal), "-384");
  EXPECT_EQ(number_text(-384, Format{8}, 16, Notation::kHex), "FE80");
  EXPECT_EQ(number_text(-384, Format{8}, 40, Notation::kHex), "FFFFFFFE80");
}

}  // namespace
}  // namespace inkling
