// The host's logic against the chip's RTL, in modelled time.
#include "backends/serial/connection.h"

#include <gmock/gmock.h>

#include "backends/systolic/simulator.h"
#include "tests/backends/serial/bench_board.h"
#include "tests/backends/serial/fixtures.h"
#include "tests/backends/serial/frames.h"

namespace inkling::serial {
namespace {

using namespace std::chrono_literals;
using Phase = BackendState::Phase;
using testing::ElementsAre;
using testing::HasSubstr;

class ConnectionTest : public testing::Test {
 protected:
  /// A naming pass, which must be right.
  void pass() {
    const std::vector<Bytes> inputs{random_bytes(random, tpu::naming_program(*image).input_bytes)};
    EXPECT_EQ(connection.run(tpu::naming_program(*image), inputs),
              tpu::Simulator(image).run(tpu::naming_program(*image), inputs));
  }

  /// The image with one weight changed, so that it takes one block to put right.
  BenchBoard::Memory other_memory() const {
    auto memory = image->segments();
    memory.front().values[5] ^= 0x4000;
    return memory;
  }

  /// Passes the chip's replies through `change`, and frames them anew.
  void rewrite_replies(const std::function<void(Reply&)>& change) {
    board.flaws.to_host = [change, reader = ReplyReader()](Bytes& bytes, int) mutable {
      for (auto& frame : reader.feed(std::exchange(bytes, {}))) {
        if (!frame) continue;
        change(*frame);
        bytes = bytes + encode_reply(*frame);
      }
    };
  }

  void expect_refusal(const std::string& words) {
    const Cycles start = board.now();
    EXPECT_THAT([&] { connection.connect(); }, throws_with(words));
    EXPECT_LT(board.now() - start, 5s);
    EXPECT_EQ(connection.state().phase, Phase::kFailed);
    EXPECT_THAT(connection.state().detail, HasSubstr(words));
  }

  Random random{1};
  std::shared_ptr<const tpu::Image> image = image_of(*small_model());
  BenchBoard board{image->segments()};
  std::vector<Phase> phases;
  Connection connection{board, image, 12'000'000,
                        [this](const BackendState& state) { phases.push_back(state.phase); }};
};

TEST_F(ConnectionTest, ABoardThatHoldsTheImageNeedsNoUpload) {
  connection.connect();
  EXPECT_THAT(phases, ElementsAre(Phase::kReady));
  EXPECT_EQ(connection.state().detail, "Virtual board on bench at 12 Mbaud");
  EXPECT_TRUE(board.chip().leds() & Chip::kTested);
  EXPECT_FALSE(board.chip().leds() & Chip::kError);
  pass();
}

TEST_F(ConnectionTest, UploadsOnlyTheBlocksThatDiffer) {
  board.power_up(other_memory());
  pass();
  EXPECT_THAT(phases, ElementsAre(Phase::kConnecting, Phase::kReady));
}

TEST_F(ConnectionTest, ALongBatchComesBackInOrder) {
  tpu::Program program = tpu::self_test_program(*image);
  program.output_bytes = 64;
  std::vector<Bytes> inputs(2 * runs_at_once(program.input_bytes, false) + 1);
  for (Bytes& input : inputs) input = random_bytes(random, program.input_bytes, random.uniform());
  EXPECT_EQ(connection.run(program, inputs), tpu::Simulator(image).run(program, inputs));
  program.sieve = {.floored = 20, .floor = 0, .ranked_from = 30, .best = 5};
  EXPECT_EQ(connection.run(program, inputs), tpu::Simulator(image).run(program, inputs));
  EXPECT_FALSE(board.chip().leds() & Chip::kError);
}

/// An image with no model and no self-test in it: a product of its input and eight words of weights.
std::shared_ptr<const tpu::Image> product_image(Random& random) {
  auto product = std::make_shared<tpu::Image>();
  product->weights.resize(tpu::kLanes);
  for (tpu::Word& word : product->weights) {
    for (tpu::Value& value : word) value = static_cast<tpu::Value>(random.between(-99, 99));
  }
  product->code = {tpu::encode({.opcode = tpu::Opcode::kMatmul,
                                .source = tpu::Source::kWeights,
                                .out = tpu::kOutputWord,
                                .length = tpu::kLanes,
                                .shift = 10}),
                   tpu::Word{}};
  product->notes.resize(product->code.size());
  product->programs = {{.name = "product", .size = 2, .input_bytes = 128, .output_bytes = 128}};
  return product;
}

TEST_F(ConnectionTest, RunsAnyImageAndThenTheModelAgain) {
  for (int round = 0; round < 2; ++round) {  // The first is before there is a connection.
    const auto product = product_image(random);
    const std::vector<Bytes> inputs{random_bytes(random, 128)};
    connection.load(product);
    EXPECT_TRUE(board.chip().leds() & Chip::kTested);
    EXPECT_EQ(connection.run(product->programs[0], inputs),
              tpu::Simulator(product).run(product->programs[0], inputs));
    connection.load(image);
    pass();
  }
  const std::int64_t clocks = board.clocks();
  connection.load(image);
  EXPECT_EQ(board.clocks(), clocks);
}

TEST_F(ConnectionTest, AnEndlessProgramIsNoFaultOfTheBoard) {
  auto endless = std::make_shared<tpu::Image>(*product_image(random));
  endless->code.assign(tpu::kProgramWords, tpu::Word{endless->code.front()});
  connection.load(endless);
  const std::vector<Bytes> inputs{Bytes(128)};
  EXPECT_THAT([&] { connection.run(endless->programs[0], inputs); }, throws_with("had not halted"));
  EXPECT_EQ(connection.state().phase, Phase::kReady);
  connection.load(image);
  pass();
}

TEST_F(ConnectionTest, TakesTheBoardsWordForItsClockRateAndName) {
  rewrite_replies([](Reply& reply) {
    if (std::ssize(reply.payload) != kIdentityFieldBytes + kNameBytes) return;
    reply.payload[4] = 75;
    reply.payload[5] = 3;
    std::ranges::copy(std::string_view("\x1b\nOther"), reply.payload.end() - 13);
  });
  connection.connect();
  EXPECT_EQ(connection.identity().megahertz, 75);
  EXPECT_EQ(connection.state().detail, "Other board on bench at 3 Mbaud");
}

TEST_F(ConnectionTest, ChangesItsRateWithoutConnectingAgain) {
  connection.connect();
  for (const int baud : {3'000'000, 12'000'000}) {
    const std::int64_t clocks = board.clocks();
    connection.set_top_baud(baud);
    connection.connect();
    EXPECT_EQ(connection.baud(), baud);
    EXPECT_LT(board.clocks() - clocks, 50'000);
  }
  pass();
}

TEST_F(ConnectionTest, KeepsToTheRateItIsGiven) {
  Connection slower(board, image, 4'000'000);
  slower.connect();
  EXPECT_EQ(slower.baud(), 4'000'000);
}

TEST_F(ConnectionTest, FallsBackFromARateThatGarblesBytes) {
  board.flaws.to_host = [](Bytes& bytes, int baud) { bytes.front() ^= baud > 4'000'000 ? 0x80 : 0; };
  pass();
  EXPECT_THAT(connection.state().detail, HasSubstr("at 4 Mbaud"));
  EXPECT_LT(board.now(), 1s);
  const WireHealth health = connection.measure_wire();
  EXPECT_GT(health.failures, 0);
  const int bytes = request_bytes(0) + reply_bytes(kIdentityFieldBytes + kNameBytes);
  EXPECT_NEAR(health.round_trip / wire_time(bytes, 4'000'000), 1, 0.05);
}

TEST_F(ConnectionTest, FallsBackFromARateThatTheDriverRefuses) {
  board.flaws.driver_limit = 3'000'000;
  connection.connect();
  EXPECT_EQ(connection.baud(), 3'000'000);
}

TEST_F(ConnectionTest, ARunOnHalfAnInputIsNeverBelieved) {
  connection.connect();
  // The first write is lost. The rest, and the run, reach the chip at the base rate while the host recovers.
  board.flaws.hasty_rate = true;
  board.flaws.to_chip = [first = true](Bytes& bytes, int) mutable {
    bytes[5] ^= std::exchange(first, false);
  };
  tpu::Program attention = tpu::attention_program(*image, 0);
  attention.output_bytes = 32;
  const std::vector<Bytes> inputs{random_bytes(random, attention.input_bytes)};
  EXPECT_EQ(connection.run(attention, inputs), tpu::Simulator(image).run(attention, inputs));
}

TEST_F(ConnectionTest, ABoardThatRestartsWithOtherWeightsIsLoadedAgain) {
  pass();
  board.schedule(100us, [&] { board.power_up(other_memory()); });
  pass();
  EXPECT_THAT(phases, ElementsAre(Phase::kReady, Phase::kConnecting, Phase::kConnecting, Phase::kReady));
}

TEST_F(ConnectionTest, AnUnpluggedBoardIsReportedOnce) {
  pass();
  board.schedule(100us, [&] { board.unplug(3s); });
  EXPECT_THAT([&] { pass(); }, throws_with("unplugged"));
  for (int retry = 0; retry < 3; ++retry) {
    EXPECT_THAT([&] { connection.connect(); }, throws_with("unplugged"));
    board.wait(1s);
  }
  pass();
  EXPECT_THAT(phases, ElementsAre(Phase::kReady, Phase::kFailed, Phase::kReady));
}

TEST_F(ConnectionTest, SilenceHasItsOwnMessage) {
  board.stall(1min);
  expect_refusal("No reply on bench");
}

TEST_F(ConnectionTest, ABoardThatFallsSilentIsReportedOnce) {
  connection.connect();
  board.stall(1min);
  const Cycles start = board.now();
  EXPECT_THAT([&] { pass(); }, throws_with("No reply on bench"));
  EXPECT_LT(board.now() - start, 5s);
  expect_refusal("No reply on bench");
  EXPECT_THAT(phases, ElementsAre(Phase::kReady, Phase::kFailed));
}

TEST_F(ConnectionTest, AnotherDeviceHasItsOwnMessage) {
  board.flaws.to_host = [](Bytes& bytes, int) { bytes = {'O', 'K', '\r', '\n'}; };
  expect_refusal("not as an Inkling board");
}

TEST_F(ConnectionTest, AnotherProtocolVersionHasItsOwnMessage) {
  rewrite_replies([](Reply& reply) { reply = {1, reply.sequence, Status::kOtherVersion, {}}; });
  expect_refusal("protocol version 1, and this program needs version " + std::to_string(kProtocolVersion));
}

TEST_F(ConnectionTest, AnotherTpuVersionHasItsOwnMessage) {
  rewrite_replies([](Reply& reply) { ++reply.payload.at(0); });
  expect_refusal("TPU version");
}

TEST_F(ConnectionTest, AMemoryThatWillNotHoldAnUploadIsRefused) {
  // The first block's checksum is wrong, both before the upload and after it.
  rewrite_replies([first = Bytes()](Reply& reply) mutable {
    if (reply.payload.size() != kCrcBytes) return;
    if (first.empty()) first = reply.payload;
    if (reply.payload == first) reply.payload[0] ^= 1;
  });
  expect_refusal("does not hold what was written");
}

TEST_F(ConnectionTest, ABoardThatFailsTheSelfTestIsRefused) {
  rewrite_replies([&](Reply& reply) {
    if (std::ssize(reply.payload) > kIdentityFieldBytes + kNameBytes) reply.payload[kRunResultBytes] ^= 1;
  });
  expect_refusal("self-test");
  EXPECT_FALSE(board.chip().leds() & Chip::kTested);
}

}  // namespace
}  // namespace inkling::serial
