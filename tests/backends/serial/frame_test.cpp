#include "backends/serial/frame.h"

#include <gmock/gmock.h>

#include "tests/backends/serial/frames.h"

namespace inkling::serial {
namespace {

using testing::ElementsAre;

Reply random_reply(Random& random, int size, float zeros) {
  return {kProtocolVersion, static_cast<Sequence>(random.bits()), Status::kOk,
          random_bytes(random, size, zeros)};
}

TEST(Frame, CrcHasTheStandardCheckValue) {
  EXPECT_EQ(crc32(Bytes{'1', '2', '3', '4', '5', '6', '7', '8', '9'}), 0xcbf43926);
}

TEST(Frame, HelloIsAsTheProtocolPageShowsIt) {
  EXPECT_THAT(encode_request({Command::kHello, {}}, 7),
              ElementsAre(0x00, 0x03, 0x02, 0x07, 0x02, 0x01, 0x01, 0x05, 0x8f, 0xb6, 0xe8, 0x4f, 0x00));
}

TEST(Frame, RequestsHaveNoZeroInsideAndNeverOutgrowTheModel) {
  Random random(1);
  for (int size = 0; size <= kMaxRequestPayload; ++size) {
    for (const float zeros : {0.0F, 0.01F, 1.0F}) {
      const Bytes frame = encode_request({Command::kWrite, random_bytes(random, size, zeros)}, 0x0101);
      EXPECT_EQ(std::ranges::count(frame, 0), 2);
      EXPECT_LE(std::ssize(frame), request_bytes(size));
      EXPECT_GE(std::ssize(frame), request_bytes(size) - 1);
    }
  }
}

TEST(Frame, RepliesSurviveEveryLengthAroundTheBlockSize) {
  Random random(2);
  ReplyReader reader;
  for (int size = 0; size < 800; ++size) {
    for (const float zeros : {0.0F, 0.01F, 1.0F}) {
      const Reply reply = random_reply(random, size, zeros);
      const Bytes frame = encode_reply(reply);
      EXPECT_LE(std::ssize(frame), reply_bytes(size));
      ASSERT_THAT(reader.feed(frame), ElementsAre(reply));
    }
  }
}

TEST(Frame, RepliesPastTheLimitAreRefused) {
  Random random(3);
  ReplyReader reader;
  const Reply longest = random_reply(random, kMaxReplyPayload, 0);
  EXPECT_THAT(reader.feed(encode_reply(longest)), ElementsAre(longest));
  EXPECT_THAT(reader.feed(encode_reply(random_reply(random, 1 << 20, 0))), ElementsAre(std::nullopt));
}

TEST(Frame, FuzzedRepliesAreNeverMisreadAndTheNextIsAlwaysFound) {
  Random random(4);
  ReplyReader reader;
  for (int round = 0; round < 20'000; ++round) {
    const Reply first = random_reply(random, random.below(400), random.uniform(0, 0.05F));
    const Reply next = random_reply(random, random.below(20), 0.1F);
    Bytes stream = encode_reply(first);
    for (int faults = random.between(1, 3); faults > 0; --faults) {
      damage(stream, random.below(static_cast<int>(stream.size())), random);
    }
    stream = stream + random_bytes(random, random.below(30), 0.2F) + encode_reply(next);

    const int cut = random.below(static_cast<int>(stream.size()));
    auto frames = reader.feed(std::span(stream).first(cut));
    std::ranges::move(reader.feed(std::span(stream).subspan(cut)), std::back_inserter(frames));
    ASSERT_EQ(frames.back(), next);
    frames.pop_back();
    for (const auto& frame : frames) ASSERT_EQ(frame.value_or(first), first);
  }
}

TEST(Wire, TimeIsTenBitsAByte) {
  EXPECT_DOUBLE_EQ(wire_time(12, 12'000'000).count(), 10);
  EXPECT_DOUBLE_EQ(wire_time(4 * 2048, 4'000'000).count(), 20'480);  // The baseline's two layers.
}

TEST(Wire, OnlyTheFirstRequestAndTheLastReplyShowBesideLongRuns) {
  const std::vector runs(4, Transfer{.input_bytes = 64, .cycles = 1'000'000'000, .output_bytes = 256});
  const auto [out, back] = exposed_wire_time(runs, 1'000'000, /*megahertz=*/1e5);
  EXPECT_NEAR(out / wire_time(request_bytes(kRunFieldBytes + 64), 1'000'000), 1, 0.001);
  EXPECT_NEAR(back / wire_time(reply_bytes(kRunResultBytes + 256), 1'000'000), 1, 0.001);
}

}  // namespace
}  // namespace inkling::serial
