#include "core/tpu/self_test.h"

#include <algorithm>

#include "core/error.h"
#include "core/random.h"
#include "core/tpu/assembler.h"
#include "core/tpu/simulator.h"

namespace inkling::tpu {
namespace {

constexpr auto kName = "self-test";
constexpr int kTileBytes = kLanes * sizeof(Word);
constexpr int kArrayTiles = 2;
constexpr int kVectorTiles = 2;

/// Eight words, in pairs. The first of a pair is random within `limit`; partner() makes the second from it.
template <typename Partner>
std::vector<Word> pairs(std::uint64_t seed, int limit, Partner partner) {
  Random random(seed);
  std::vector<Word> words(kLanes);
  for (int step = 0; step < kLanes; step += 2) {
    for (int lane = 0; lane < kLanes; ++lane) {
      const int value = random.between(-limit, limit);
      words[step][lane] = static_cast<Value>(value);
      words[step + 1][lane] = static_cast<Value>(partner(value, random));
    }
  }
  return words;
}

}  // namespace

const Program& self_test_program(const Image& image) { return image.program(kName); }

Bytes self_test_input() {
  return to_bytes(
      pairs(1, INT16_MAX - 1, [](int value, Random& random) { return value + 2 * random.below(2) - 1; }));
}

// A result shows 16 of a sum's bits. In the first tile large products all but cancel, so it shows the lowest.
// The second shows the highest.
Image self_test_image() {
  constexpr int kCancelling = 0;
  Image image;
  for (const auto& words : {pairs(2, INT16_MAX / 4, [](int value, Random&) { return -value; }),
                            pairs(3, INT16_MAX, [](int value, Random&) { return value ^ 0x5555; })}) {
    image.weights.insert(image.weights.end(), words.begin(), words.end());
  }

  Assembler assembler(image);
  const auto append = [&](const char* name, Opcode opcode, int x, int w, int tile, int shift) {
    assembler.append({.opcode = opcode,
                      .x = x,
                      .source = Source::kWeights,
                      .w = w,
                      .out = kOutputWord + tile * kLanes,
                      .length = kLanes,
                      .shift = shift},
                     {.name = name});
  };
  append("sums' low bits", Opcode::kMatmul, 0, kCancelling, 0, 0);
  append("sums' high bits", Opcode::kMatmul, 0, kCancelling + kLanes, 1, 18);
  append("norm", Opcode::kNorm, 0, kCancelling, 2, 3);
  append("small scores", Opcode::kAdd, 0, kCancelling, 3, 6);
  append("softmax", Opcode::kSoftmax, kOutputWord + 3 * kLanes, 0, 3, 0);
  assembler.finish(kName, kTileBytes, (kArrayTiles + kVectorTiles) * kLanes * kLanes, false);
  return image;
}

void run_self_test(Device& device, const std::shared_ptr<const Image>& image) {
  const auto fail = [](const std::string& what) {
    throw Error("The TPU failed its self-test: " + what +
                ". Check that its build met timing, and flash it again.");
  };
  Simulator simulator(image);
  const Program& test = self_test_program(*image);
  Bytes input = self_test_input();
  const Run expected = simulator.run(test, {&input, 1}).front();
  const Run actual = device.run(test, {&input, 1}).front();
  for (int n = 0; n < test.output_bytes / 2; ++n) {
    if (value_at(actual.output, n) == value_at(expected.output, n)) continue;
    const std::string lane = std::to_string(n % kLanes);
    const std::string part = 2 * n < kArrayTiles * kTileBytes ? "the cell in row " + lane + ", column " +
                                                                    std::to_string(n / kLanes % kLanes)
                                                              : "the vector unit's lane " + lane;
    fail(part + " gave " + std::to_string(value_at(actual.output, n)) + ", not " +
         std::to_string(value_at(expected.output, n)));
  }
  if (actual != expected) fail(first_difference(actual, expected));

  // Only a long program reads every memory through every port. Its input starts as the test's does, and
  // is zero from the hint on, which could point to weights that the image does not hold.
  const Program& longest = *std::ranges::max_element(image->programs, {}, &Program::size);
  input.resize(kHintValue * sizeof(Value));
  input.resize(longest.input_bytes);
  const Run ran = device.run(longest, {&input, 1}).front();
  const Run right = simulator.run(longest, {&input, 1}).front();
  if (ran != right) fail("in the " + longest.name + " program, " + first_difference(ran, right));
}

}  // namespace inkling::tpu
