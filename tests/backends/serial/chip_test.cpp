// The chip's side of the protocol, with raw frames at its pins.
#include <gmock/gmock.h>

#include "backends/serial/packing.h"
#include "tests/backends/serial/bench_board.h"
#include "tests/backends/serial/fixtures.h"
#include "tests/backends/serial/frames.h"

namespace inkling::serial {
namespace {

using namespace std::chrono_literals;
using testing::Each;
using testing::IsEmpty;
using testing::SizeIs;
using tpu::kInputAddress;
using tpu::kWeightAddress;

/// Past the end of any program the code is zero, which is a halt.
constexpr int kHalt = tpu::kProgramWords - 1;

Bytes numbers(int size, std::initializer_list<std::uint32_t> values) {
  Bytes bytes;
  for (const std::uint32_t value : values) append_number(bytes, value, size);
  return bytes;
}

class ChipTest : public testing::Test {
 protected:
  /// Sends the bytes, and returns every frame that comes back before the chip falls silent.
  std::vector<std::optional<Reply>> send(const Bytes& bytes) {
    port->write(bytes);
    std::vector<std::optional<Reply>> frames;
    for (Bytes some; !(some = port->read(port->now() + 1s)).empty();) {
      std::ranges::move(reader.feed(some), std::back_inserter(frames));
    }
    return frames;
  }

  Reply last_of(const std::vector<std::optional<Reply>>& frames) const {
    const auto reply = frames.empty() ? std::nullopt : frames.back();
    if (!reply || reply->sequence != sequence) throw Error("the request got no reply");
    return *reply;
  }

  Reply ask(Command command, const Bytes& payload = {}) {
    return last_of(send(encode_request({command, payload}, ++sequence)));
  }

  void use_rate(std::uint8_t mbaud) {
    port->set_baud(1'000'000);
    ASSERT_EQ(ask(Command::kSetRate, {mbaud}).status, Status::kOk);
    port->set_baud(mbaud * 1'000'000);
  }

  void open() {
    use_rate(12);
    ASSERT_EQ(ask(Command::kOpen).status, Status::kOk);
  }

  std::uint32_t checksum(std::uint32_t address, std::uint32_t words) {
    return read_number(ask(Command::kChecksum, numbers(4, {address, words})).payload);
  }

  /// What the chip sends of an output that holds `data`, for a run with these fields after its entry.
  Bytes echo(Bytes data, Command run, const Bytes& fields) {
    constexpr std::uint32_t kOutputAsInput = kInputAddress + tpu::kLanes * tpu::kOutputWord;
    constexpr std::size_t kPiece = 256;
    data.resize((data.size() / kPiece + 1) * kPiece);
    for (std::uint32_t at = 0; at < std::min<std::size_t>(data.size(), kMaxOutputBytes); at += kPiece) {
      ask(Command::kWrite, numbers(4, {kOutputAsInput + at / 2}) + Bytes(&data[at], &data[at] + kPiece));
    }
    const Bytes payload = ask(run, numbers(2, {kHalt}) + fields).payload;
    if (std::ssize(payload) < kRunResultBytes) throw Error("the run was refused");
    return {payload.begin() + kRunResultBytes, payload.end()};
  }

  std::shared_ptr<const tpu::Image> image = image_of(*small_model());
  BenchBoard board{image->segments()};
  std::unique_ptr<Port> port = board.open("");
  ReplyReader reader;
  Sequence sequence = 0xfff0;
  Random random{1};
};

TEST_F(ChipTest, SaysWhoItIs) {
  const std::string name = "Virtual board";
  const Bytes identity = numbers(4, {tpu::kMachineVersion}) + Bytes{100, 12} +
                         Bytes(kNameBytes - name.size()) + Bytes(name.begin(), name.end());
  EXPECT_EQ(ask(Command::kHello), (Reply{kProtocolVersion, 0xfff1, Status::kOk, identity}));
}

TEST_F(ChipTest, AnswersAnotherVersionWithItsOwn) {
  sequence = 9;
  EXPECT_EQ(last_of(send(seal_request({kProtocolVersion + 1, 9, 0, 1, 0, 0}))),
            (Reply{kProtocolVersion, 9, Status::kOtherVersion, {}}));
}

TEST_F(ChipTest, KeepsItsMemoryShutFromAResetUntilItIsOpened) {
  open();
  const std::uint32_t before = checksum(kWeightAddress, 1);
  board.press_button();
  use_rate(12);
  EXPECT_EQ(ask(Command::kWrite, numbers(4, {kWeightAddress, 0x12345678})).status, Status::kNotOpen);
  EXPECT_EQ(ask(Command::kRun, numbers(2, {kHalt, 0})).status, Status::kNotOpen);
  EXPECT_EQ(ask(Command::kChecksum, numbers(4, {0, 1})).status, Status::kNotOpen);
  EXPECT_EQ(ask(Command::kMarkTested).status, Status::kNotOpen);
  open();
  EXPECT_EQ(checksum(kWeightAddress, 1), before);
}

TEST_F(ChipTest, RefusesRequestsThatMakeNoSense) {
  open();
  const std::vector<Request> requests{{Command{0}, {}},
                                      {Command{99}, {1, 2, 3}},
                                      {Command::kHello, {1}},
                                      {Command::kSetRate, {}},
                                      {Command::kSetRate, {0}},
                                      {Command::kSetRate, {13}},
                                      {Command::kWrite, {0, 0, 0}},
                                      {Command::kWrite, {0, 0, 0, 0, 1}},
                                      {Command::kChecksum, Bytes(9)},
                                      {Command::kRun, numbers(2, {kHalt, kMaxOutputBytes + 1})},
                                      {Command::kRun, numbers(2, {kHalt, 0}) + Bytes{5}},
                                      {Command::kBriefRun, numbers(2, {kHalt, 8, 0, 8})},
                                      {Command::kBriefRun, numbers(2, {kHalt, 8, 0, 9, 0})}};
  for (const Request& request : requests) {
    EXPECT_EQ(ask(request.command, request.payload).status, Status::kBadRequest)
        << testing::PrintToString(request.payload);
  }
}

TEST_F(ChipTest, TakesWritesUpToTheLengthLimitAndNoLonger) {
  open();
  for (const float zeros : {0.0F, 0.1F, 1.0F}) {
    const Bytes data = random_bytes(random, kMaxWriteBytes, zeros);
    EXPECT_EQ(ask(Command::kWrite, numbers(4, {3}) + data).status, Status::kOk);
    EXPECT_EQ(checksum(3, kMaxWriteBytes / 2), crc32(data));

    const Request too_long{Command::kWrite, numbers(4, {3}) + random_bytes(random, kMaxWriteBytes + 2)};
    EXPECT_THAT(send(encode_request(too_long, 1)),
                testing::ElementsAre(Reply{kProtocolVersion, 0, Status::kDamaged, {}}));
    EXPECT_EQ(checksum(3, kMaxWriteBytes / 2), crc32(data));
  }
}

TEST_F(ChipTest, StuffsRepliesRightAroundAFullBlock) {
  open();
  Bytes data = random_bytes(random, 300, 0);
  // The fields before the output end in a zero, so the output begins a block. The CRC can end one.
  for (std::uint32_t size = 246; size <= 258; ++size) {
    EXPECT_EQ(echo(data, Command::kRun, numbers(2, {size})), Bytes(data.begin(), data.begin() + size));
  }
  data[254] = 0;
  EXPECT_EQ(echo(data, Command::kRun, numbers(2, {300})), data);
}

TEST_F(ChipTest, ItsSieveIsTheSimulators) {
  open();
  for (int round = 0; round < part_or_whole(60, 2000); ++round) {
    Bytes data = random_bytes(random, round == 0 ? kMaxOutputBytes : random.below(120));
    const int size = static_cast<int>(data.size());
    if (random.chance(0.5F)) {
      for (std::uint8_t& byte : data) byte &= 0x83;  // Many ties, and many of the lowest.
    }
    const tpu::Sieve sieve{.floored = random.between(0, size + 2),
                           .floor = static_cast<std::int8_t>(random.bits()),
                           .ranked_from = random.between(0, size),
                           .best = static_cast<std::uint8_t>(random.below(40))};
    Bytes fields;
    for (const int field : {size, sieve.floored, sieve.ranked_from}) append_number(fields, field, 2);
    const Bytes sent =
        echo(data, Command::kBriefRun, fields + Bytes{static_cast<std::uint8_t>(sieve.floor), sieve.best});

    tpu::sift(data, sieve);
    ASSERT_EQ(unpack_output(sent, size), data) << "round " << round;
    ASSERT_EQ(std::ssize(sent), packed_bytes(size, size - std::ranges::count(data, 0x80)));
  }
}

TEST_F(ChipTest, DamagedFramesChangeNothingAndTheNextIsFound) {
  open();
  const Bytes held = random_bytes(random, 32);
  ask(Command::kWrite, numbers(4, {0}) + held);
  for (int round = 0; round < part_or_whole(150, 3000); ++round) {
    const Bytes frame =
        encode_request({Command::kWrite, numbers(4, {0}) + random_bytes(random, 32, 0.1F)}, 1);
    Bytes inside(frame.begin() + 1, frame.end() - 1);
    damage(inside, random.below(static_cast<int>(inside.size())), random);
    if (random.chance(0.2F)) inside.resize(random.below(static_cast<int>(inside.size())));
    const Bytes stream = Bytes{0} + inside + Bytes{0} + random_bytes(random, random.below(12), 0.2F);
    // A stray zero at its start leaves the frame whole.
    if (std::search(stream.begin(), stream.end(), frame.begin(), frame.end()) != stream.end()) continue;

    const auto frames = send(stream + encode_request({Command::kChecksum, numbers(4, {0, 16})}, ++sequence));
    ASSERT_EQ(read_number(last_of(frames).payload), crc32(held)) << "round " << round;
  }
}

TEST_F(ChipTest, AnswersEveryRandomRequest) {
  open();
  for (int round = 0; round < part_or_whole(300, 5000); ++round) {
    const auto command = static_cast<Command>(random.below(10));
    Bytes payload = random_bytes(random, random.below(14), 0.6F);
    // Only so that it stays quick, and at this rate.
    if (command == Command::kChecksum && payload.size() > 6) payload[5] = payload[6] = 0;
    if ((command == Command::kRun || command == Command::kBriefRun) && payload.size() > 1)
      std::ranges::copy(numbers(2, {kHalt}), payload.begin());
    if (command == Command::kSetRate && payload.size() == 1) payload[0] = 12;

    const auto frames = send(encode_request({command, payload}, ++sequence));
    ASSERT_THAT(frames, SizeIs(1)) << "round " << round;
    ASSERT_EQ(last_of(frames).sequence, sequence);
  }
}

TEST_F(ChipTest, DropsWholeRequestsWhenItsQueueOverflows) {
  open();
  const Bytes first = random_bytes(random, 400);
  // The checksum keeps it busy for longer than the writes take to arrive.
  const auto frames = send(encode_request({Command::kChecksum, numbers(4, {0, 80'000})}, 1) +
                           encode_request({Command::kWrite, numbers(4, {0}) + first}, 2) +
                           encode_request({Command::kWrite, numbers(4, {0}) + random_bytes(random, 400)}, 3));
  EXPECT_THAT(frames, testing::Contains(Reply{kProtocolVersion, 0, Status::kDamaged, {}}));
  EXPECT_EQ(checksum(0, 200), crc32(first));
}

TEST_F(ChipTest, AHostAtTheBaseRateFindsItAtAnyRate) {
  for (const int baud : kBaudRates) {
    use_rate(baud / 1'000'000);
    EXPECT_EQ(ask(Command::kHello).status, Status::kOk);
    port->set_baud(1'000'000);
    EXPECT_EQ(ask(Command::kHello).status, Status::kOk);
  }
}

TEST_F(ChipTest, ANewHostCutsAnOldHostsWorkShort) {
  open();
  port->write(encode_request({Command::kChecksum, numbers(4, {0, 10'000'000})}, 1));
  board.wait(100us);
  port->set_baud(1'000'000);
  EXPECT_THAT(send(encode_request({Command::kHello, {}}, 2)), SizeIs(1));
  EXPECT_LT(board.clocks(), 200'000);
}

TEST_F(ChipTest, AMismatchedRateGarblesEverything) {
  use_rate(12);
  port->set_baud(6'000'000);
  EXPECT_THAT(send(encode_request({Command::kHello, {}}, 1)), Each(std::nullopt));
}

TEST_F(ChipTest, ToleratesTwoPercentOfClockError) {
  for (const double error : {-0.02, 0.02}) {
    board.flaws.clock_error = error;
    open();
    const Bytes data = random_bytes(random, kMaxWriteBytes, 0.1F);
    ask(Command::kWrite, numbers(4, {0}) + data);
    EXPECT_EQ(checksum(0, kMaxWriteBytes / 2), crc32(data));
  }
}

TEST_F(ChipTest, StopsAProgramThatNeverHalts) {
  tpu::Image endless = *image;
  endless.code.assign(tpu::kProgramWords, image->code[tpu::self_test_program(*image).entry]);
  board.power_up(endless.segments());
  open();
  const Reply reply = ask(Command::kRun, numbers(2, {0, 16}));
  EXPECT_EQ(reply.status, Status::kRunaway);
  EXPECT_THAT(reply.payload, IsEmpty());
  EXPECT_EQ(ask(Command::kHello).status, Status::kOk);
}

TEST_F(ChipTest, EachLedShowsItsOwnEvent) {
  board.wait(1ms);
  EXPECT_EQ(board.chip().leds(), 0);
  open();
  EXPECT_EQ(board.chip().leds(), Chip::kTraffic);
  ask(Command::kRun, numbers(2, {kHalt, 0}));
  EXPECT_EQ(board.chip().leds(), Chip::kTraffic | Chip::kRunning);
  ask(Command::kMarkTested);
  EXPECT_EQ(board.chip().leds(), Chip::kTraffic | Chip::kRunning | Chip::kTested);
  send({1, 2, 3, 0});
  EXPECT_EQ(board.chip().leds(), Chip::kTraffic | Chip::kRunning | Chip::kTested | Chip::kError);
}

TEST_F(ChipTest, GoesOnWhenItsWavesFillTheDisk) {
  Chip chip(image->segments(), "/dev/full");
  chip.flush();
  chip.clock(false);
  EXPECT_FALSE(chip.idle());
}

}  // namespace
}  // namespace inkling::serial
