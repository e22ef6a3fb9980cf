#include "app/state/inspection/playback.h"
#include "app/state/inspection/small_product.h"
#include "app/state/session/text.h"
#include "app/state/what_if/what_if.h"
#include "backends/systolic/driver.h"
#include "core/compiler/attention_maps.h"
#include "core/grid/raster.h"
#include "tests/app/state/what_if/subjects.h"
#include "tests/docs/page.h"

namespace inkling::inspection {
namespace {

using testing::AllOf;
using testing::Gt;
using testing::HasSubstr;
using testing::Lt;

const Page kTour("tour.md");

std::int64_t value_of(const Register& each) { return each.value_or(Number{.value = -1}).value; }

Grid half_a_heart() {
  return line({7, 4}, {5, 2}) | line({5, 2}, {3, 2}) | line({3, 2}, {1, 4}) | line({1, 4}, {1, 7}) |
         line({1, 7}, {7, 13});
}

/// The naming pass of the tour's drawing.
struct TourPass {
  explicit TourPass(Offload offload, int baud = BackendOptions{}.baud)
      : driver(std::make_shared<Model>(shipped_model()), offload), recorder(driver.image()) {
    const Query query{.ink = half_a_heart(), .hint = {}, .brief = true};
    Prediction prediction;
    chip = driver.predict(recorder, {baud}, {&query, 1}, {&prediction, 1}).chip.value_or(ChipTiming{});
  }

  tpu::Driver driver;
  tpu::Recorder recorder;
  ChipTiming chip;
};

TEST(Tour, OneMultiply) {
  const auto replay = SmallProduct().replay();
  const auto corner = [&](int cycle) { return replay->scene(cycle).array.cell({0, 0}); };
  const int start = replay->opening().cycle;
  kTour.says("The top left cell gets 1 × 2. Step again: it shows the product, +2");
  EXPECT_FALSE(corner(start).left);
  EXPECT_EQ(value_of(corner(start + 1).left), 1);
  EXPECT_EQ(value_of(corner(start + 1).top), 2);
  EXPECT_EQ(value_of(corner(start + 2).product), 2);
  EXPECT_EQ(value_of(corner(start + 3).sum), 2);
  kTour.says("cycle 16. The sum is now " + std::to_string(value_of(corner(16).sum)));
  EXPECT_NE(value_of(corner(15).sum), value_of(corner(16).sum));
  EXPECT_TRUE(corner(16).left.value_or(Number{}).padding);
}

TEST(Tour, WhyAnArray) {
  kTour.says("Press Page Up to go back, and click the 6 in A");
  kTour.says("So it is used three times");
  kTour.says("Row 2's numbers start two clocks late");
  Playback playback;
  playback.set_replays({SmallProduct().replay()});
  playback.seek(16);
  playback.seek_start(false);
  const Number six = playback.scene().matrices[0].at({1, 1}).number;
  ASSERT_EQ(six.value, 6);
  int reads = 0;
  int uses = 0;
  for (; playback.cycle() + 1 < playback.replay()->cycles(); playback.seek(playback.cycle() + 1)) {
    reads += static_cast<int>(playback.scene().matrices[0].at({1, 1}).light == Light::kRead);
    for (const CellScene& cell : playback.scene().array.cells)
      uses += static_cast<int>(cell.left && cell.top && cell.left->home == six.home && !cell.top->padding);
  }
  EXPECT_EQ(reads, 1);
  EXPECT_EQ(uses, 3);
  const auto first_cycle = [&](int row) {
    return playback.replay()->sum(0, {row, 0}, Notation::kScaled).value_or(CellSum{}).first_cycle;
  };
  EXPECT_EQ(first_cycle(2) - first_cycle(0), 2);
}

TEST(Tour, CountTheReadsAndNeverStop) {
  SmallProduct product;
  product.resize(16, 16, 16);
  const auto chip = product.replay();
  product.choose_array(Dataflow::kOutputStationary, 8);
  const auto textbook = product.replay();
  kTour.says("It makes 1,024, where a lone multiplier would make 8,192");
  EXPECT_THAT(textbook->summary(), HasSubstr("1,024 reads, against a lone multiplier's 8,192"));
  kTour.says("four blocks");
  EXPECT_EQ(textbook->stretches().size(), 4U);
  kTour.says("take " + text::count(chip->cycles()) + " cycles here, and " +
             text::count(textbook->cycles() - 1));
  kTour.says("the array never empties between tiles");
  for (int cycle = 1; cycle <= 4 * 16; ++cycle)
    EXPECT_TRUE(chip->scene(chip->opening().cycle + cycle).array.cell({0, 0}).left);
}

TEST(Tour, YourDrawing) {
  const TourPass pass(Offload::kModel);
  const ChipReplay replay(pass.driver.image(), pass.recorder.recordings().front());
  kTour.says("paper is a zero and ink is not");
  EXPECT_GT(value_of(replay.scene(replay.opening().cycle).array.cell(replay.opening().place).left), 0);
  kTour.says("fed in over 95% of the cycles");
  EXPECT_GT(replay.recording().trace().account[tpu::Cause::kBusy], 0.95 * replay.cycles());
  kTour.says("all that is left to do needs the last norm's result");
  const Stretch longest = std::ranges::max(replay.stretches(), {}, [](const Stretch& each) {
    return each.kind == Stretch::Kind::kStall ? each.end - each.first : 0;
  });
  EXPECT_GT(longest.first, 0.8 * replay.cycles());
  EXPECT_THAT(replay.scene(longest.first).doings[1], HasSubstr("layer 2: feed-forward norm, rows 8-15"));
}

TEST(Tour, WhatItComputes) {
  kTour.says("off by less than 0.005");
  const TourPass pass(Offload::kModel);
  for (const tpu::AttentionMap& map :
       attention_maps(pass.recorder.recordings(), shipped_model().config().heads)) {
    for (int row = 0; row < kTokens; ++row)
      EXPECT_THAT(map.table[row], testing::Pointwise(testing::FloatNear(0.005F), map.exact[row]));
  }
}

TEST(Tour, ABiggerArray) {
  what_if::Subject subject = what_if::passes_of(shipped_model(), half_a_heart());
  what_if::Scenario scenario;
  const auto now = [&] { return outcome(scenario, subject).chip; };
  const estimate::Estimate ours = now();

  kTour.says("double buffering off | The array is idle more than half of the time");
  scenario.design.double_buffering = false;
  EXPECT_LT(now().utilisation, 0.5);

  kTour.says("Turn it back on, and set the array side to 16 | Four times the cells, and not twice as fast");
  scenario.design = {.side = 16};
  const estimate::Estimate larger = now();
  EXPECT_THAT(ours.time / larger.time, AllOf(Gt(1), Lt(2)));
  EXPECT_EQ(bottleneck(larger), "the memory");

  kTour.says("16 bytes a cycle | Faster, but over a third of the array idles");
  scenario.design.memory_bytes = 16;
  EXPECT_LT(now().time, larger.time);
  EXPECT_LT(now().utilisation, 2.0 / 3);
  EXPECT_GT(now().vector_cycles, 2 * ours.vector_cycles);

  kTour.says("7,000 times the peak, and about ten times the speed");
  scenario = what_if::preset("tpu-v1");
  const estimate::Estimate alone = now();
  EXPECT_NEAR(alone.roof.peak / ours.roof.peak, 7000, 200);
  EXPECT_NEAR(ours.time / alone.time, 10, 2);

  kTour.says("batch to 64 | Each drawing is over ten times as fast, but under 5% of the array is in use");
  scenario.design.batch = 64;
  EXPECT_GT(alone.time / (now().time / 64), 10);
  EXPECT_LT(now().utilisation, 0.05);

  kTour.says("One product | About 5% is in use");
  const what_if::WhatIf::Choices usual;
  subject = what_if::one_product(usual.m, usual.n, usual.k);
  const estimate::Estimate waiting = now();
  EXPECT_NEAR(waiting.utilisation, 0.05, 0.005);
  EXPECT_EQ(bottleneck(waiting), "the memory");

  kTour.says("batch to 1,024 | 75% is in use, in the same number of cycles");
  scenario.design.batch = 1024;
  EXPECT_NEAR(now().utilisation, 0.75, 0.005);
  EXPECT_EQ(now().cycles(), waiting.cycles());
}

// That the CPU wins is a matter of measured time, which `inkling-cli bench --compare` shows.
TEST(Tour, TheWire) {
  kTour.says("The chip now does about half of the work, yet the pass takes about ten times as long");
  const TourPass whole(Offload::kModel);
  const TourPass attention(Offload::kAttention);
  EXPECT_NEAR(attention.chip.compute() / whole.chip.compute(), 0.5, 0.1);
  EXPECT_NEAR(attention.chip.pin_to_pin() / whole.chip.pin_to_pin(), 10, 2);
  kTour.says("sends 2,048 bytes there and back");
  EXPECT_EQ(attention.recorder.recordings().front().program().input_bytes, 2048);
  EXPECT_EQ(attention.recorder.recordings().front().program().output_bytes, 2048);
  kTour.says("Choose 1 Mbaud, and the chip is under 1% of the bar");
  const ChipTiming slow = TourPass(Offload::kAttention, 1'000'000).chip;
  EXPECT_LT(slow.compute() / slow.pin_to_pin(), 0.01);
}

}  // namespace
}  // namespace inkling::inspection
