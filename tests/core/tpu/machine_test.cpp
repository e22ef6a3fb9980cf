// The pipelined machine against each instruction's definition in plain integer arithmetic.
#include <gtest/gtest.h>

#include <numeric>

#include "core/error.h"
#include "core/tpu/assembler.h"
#include "core/tpu/machine/machine.h"
#include "core/tpu/tables.h"
#include "tests/core/tpu/cases.h"

namespace inkling::tpu {
namespace {

using Activations = std::vector<Word>;
using Row = std::vector<Sum>;

/// Does one instruction after another, with no clock.
class Definition {
 public:
  Definition(const Image& image, const Bytes& input)
      : activations(kActivationWords), weights_(image.weights), hint_(value_at(input, kHintValue)) {
    for (int n = 0; n < kActivationWords * kLanes; ++n) at(n / kLanes, n % kLanes) = value_at(input, n);
    for (const Word& word : image.code) {
      const Instruction instruction = decode(word);
      if (instruction.opcode == Opcode::kHalt) break;
      for (int n = 0; n < instruction.count; ++n) {
        for (int lane = 0; lane < kLanes; ++lane) {
          instruction.opcode == Opcode::kMatmul ? tile(instruction, n, lane) : row(instruction, n, lane);
        }
      }
    }
  }

  Activations activations;
  int saturations = 0;

 private:
  static Sum divide(Sum sum, int shift) {
    const Sum twice = 2 * sum + (Sum{1} << shift);
    const Sum divisor = Sum{2} << shift;
    return twice / divisor - (twice % divisor < 0 ? 1 : 0);
  }

  Value& at(int address, int lane) { return activations[address % kActivationWords][lane]; }
  Sum w(const Instruction& op, int step, int lane, int tile = 0) {
    int start = op.w + tile * op.w_step;
    if (op.source == Source::kActivations) return at(start + step, lane);
    if (op.source == Source::kHint) {
      start += hint_ / kLanes;
      lane = hint_ % kLanes;
    }
    if (!op.narrow || (op.bias && step == 0)) return weights_[start + step][lane];
    const int byte = op.bias ? step + 1 : step;
    return static_cast<std::int8_t>(weights_[start + byte / 2][lane] >> 8 * (byte % 2));
  }

  Sum clamp(Sum value) {
    clamped_ = clamped_ || value < INT16_MIN || value > INT16_MAX;
    return std::clamp<Sum>(value, INT16_MIN, INT16_MAX);
  }
  void store(int address, int lane, Sum value) {
    at(address, lane) = static_cast<Value>(clamp(value));
    saturations += std::exchange(clamped_, false) ? 1 : 0;
  }

  void tile(const Instruction& op, int tile, int row) {
    Sum sum = 0;
    for (int column = 0; column < kLanes; ++column) {
      if (!op.fold) sum = 0;
      const auto [x_lane, w_lane] = op.swap ? std::pair{column, row} : std::pair{row, column};
      for (int k = 0; k < op.length; ++k) {
        const Value x = op.bias && k == 0 ? static_cast<Value>(1 << op.x_shift)
                                          : at(op.x + k - (op.bias ? 1 : 0), x_lane);
        sum += x * w(op, k, w_lane, tile);
      }
      if (op.fold && column < kLanes - 1) continue;
      Sum value = divide(sum, op.shift);
      if (op.relu) value = std::max<Sum>(value, 0);
      if (op.bytes) value = std::clamp<Sum>(value, INT8_MIN, INT8_MAX);
      store(op.out + tile * op.out_step + (op.fold ? 0 : column), row, value);
    }
  }

  /// Divides each value by the total, or by its root.
  static Row divided(Row values, Sum total, bool root) {
    int exponent = 0;
    while (total >= Sum{2} << exponent) ++exponent;
    const Table& table = !root               ? tables().reciprocal
                         : exponent % 2 == 0 ? tables().even_root
                                             : tables().odd_root;
    const Sum factor = table[total * kTableSize / (Sum{1} << exponent) % kTableSize];
    for (Sum& value : values) value = divide(value * factor, root ? exponent / 2 : exponent);
    return values;
  }

  void row(const Instruction& op, int row, int lane) {
    Row x(op.length);
    for (int n = 0; n < op.length; ++n) x[n] = at(op.x + row * op.length + n, lane);
    const Sum scale = Sum{1} << op.x_shift;
    if (op.opcode == Opcode::kSoftmax) {
      const Sum most = *std::ranges::max_element(x);
      for (Sum& value : x) {
        const Sum distance = (most - value) * scale;
        value = tables().exp[distance % kTableSize] >> std::min<Sum>(distance / kTableSize, 16);
      }
      x = divided(x, std::accumulate(x.begin(), x.end(), Sum{op.epsilon}), false);
    } else if (op.opcode == Opcode::kNorm) {
      const Sum mean = saturate(divide(std::accumulate(x.begin(), x.end(), Sum{0}) * scale, op.shift));
      for (Sum& value : x) value -= mean;
      x = divided(x, std::inner_product(x.begin(), x.end(), x.begin(), Sum{op.epsilon}), true);
    }
    for (int n = 0; n < op.length; ++n) {
      Sum value = x[n];
      if (op.opcode == Opcode::kAdd)
        value = divide(value * scale + w(op, n, lane) * (Sum{1} << op.w_shift), op.shift);
      if (op.opcode == Opcode::kUnpack) value = divide((x[0] >> (15 - n % 16) & 1) * scale, op.shift);
      if (op.opcode == Opcode::kNorm) value = divide(clamp(value) * w(op, n, 0), kGainShift) + w(op, n, 1);
      store(op.out + row * op.length + n, lane, value);
    }
  }

  std::vector<Word> weights_;
  int hint_;
  bool clamped_ = false;
};

Machine start(const Instruction& instruction, const Activations& input, std::vector<Word> weights = {}) {
  const auto image = std::make_shared<Image>();
  image->weights = std::move(weights);
  Assembler assembler(*image);
  assembler.append(instruction);
  const Bytes bytes = to_bytes(input);
  return {image, assembler.finish("test", static_cast<int>(bytes.size()), 0, false), bytes};
}

Machine run(const Instruction& instruction, const Activations& input, std::vector<Word> weights = {}) {
  Machine machine = start(instruction, input, std::move(weights));
  machine.run();
  return machine;
}

Word all(int value) {
  Word word;
  word.fill(static_cast<Value>(value));
  return word;
}

// Instructions overlap in the machine and not in the definition, so this also checks the assembler's waits.
TEST(Machine, RandomProgramsDoWhatTheirInstructionsMean) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    const auto [image, program] = random_program(random);
    const Bytes input = random_input(random);
    Machine machine(image, program, input);
    machine.run();
    const Definition expected(*image, input);
    ASSERT_TRUE(std::ranges::equal(machine.memory().activations, expected.activations)) << "round " << round;
    ASSERT_EQ(machine.saturations(), expected.saturations) << "round " << round;
  }
}

TEST(Machine, TheLargestSumFitsAnAccumulator) {
  const Machine machine = run({.opcode = Opcode::kMatmul, .out = 504, .length = 504, .shift = 31},
                              Activations(504, all(INT16_MIN)));
  EXPECT_EQ(machine.memory().activation(504), all(252));
  EXPECT_LT(Sum{511} << 30, Sum{1} << (kSumBits - 1));
}

TEST(Machine, BothUnitsRoundNegativeTiesUp) {
  Activations input(16);
  input[0] = {-1, -3, -5, 1, 3, 5, INT16_MIN, INT16_MAX};
  input[8] = all(1);
  const Word halved{0, -1, -2, 1, 2, 3, -16384, 16384};
  EXPECT_EQ(run({.opcode = Opcode::kMatmul, .w = 8, .out = 16, .length = 8, .shift = 1}, input)
                .memory()
                .activation(16),
            halved);
  EXPECT_EQ(run({.opcode = Opcode::kAdd, .w = 1, .out = 16, .length = 1, .shift = 1}, input)
                .memory()
                .activation(16),
            halved);
}

TEST(Machine, CountsEachSaturatedValue) {
  const Machine machine =
      run({.opcode = Opcode::kAdd, .length = 1}, {{16383, 16384, -16384, -16385, INT16_MAX}});
  EXPECT_EQ(machine.memory().activation(0), (Word{32766, 32767, -32768, -32768, 32767}));
  EXPECT_EQ(machine.saturations(), 3);
}

TEST(Machine, OperandsMeetInEachCellSkewedByItsRowAndColumn) {
  Random random(2);
  const Activations input = extreme_words(random, 24);
  Machine machine = start(
      {.opcode = Opcode::kMatmul, .w = 8, .out = 24, .length = 8, .count = 2, .w_step = 8, .out_step = 8},
      input);
  int meetings = 0;
  for (; machine.busy(); machine.step()) {
    const SystolicArray& array = machine.matrix().array();
    for (int n = 0; n < kArrayCells; ++n) {
      const int row = n % kLanes;
      const int column = n / kLanes;
      const Step step = machine.matrix().step(kCellOperandAge + row + column);
      meetings += step ? 1 : 0;
      ASSERT_EQ(array.left[SystolicArray::index(row, column)], step ? input[step.index][row] : 0);
      ASSERT_EQ(array.top[SystolicArray::index(row, column)],
                step ? input[8 + 8 * step.tile + step.index][column] : 0);
    }
  }
  EXPECT_EQ(meetings, 2 * 8 * kArrayCells);
}

TEST(Machine, TilesFollowEachOtherWithNoGap) {
  const auto cycles = [](int tiles) {
    return run({.opcode = Opcode::kMatmul, .out = 8, .length = 8, .count = tiles}, Activations(8)).cycles();
  };
  EXPECT_EQ(cycles(1), 40);
  EXPECT_EQ(cycles(11), 40 + 10 * 8);
}

TEST(Machine, ANarrowTileReadsAWideBiasAndThenTwoStepsAWord) {
  Activations input(8);
  for (int step = 0; step < 8; ++step) input[step] = all(1 << step);
  // The steps are -128, 127, -1, 2, 3, 4, 5 and 6.
  const std::vector<Word> weights{all(1000), all(0x7f80), all(0x02ff), all(0x0403), all(0x0605)};
  const Machine machine = run({.opcode = Opcode::kMatmul,
                               .source = Source::kWeights,
                               .out = 8,
                               .length = 9,
                               .bias = true,
                               .narrow = true},
                              input, weights);
  EXPECT_EQ(machine.memory().activation(8),
            all(1000 - 128 + 2 * 127 - 4 + 8 * 2 + 16 * 3 + 32 * 4 + 64 * 5 + 128 * 6));
}

TEST(Machine, ShowsEachCyclesReadsAndWriteAndWhatItWaitsFor) {
  Machine machine = start({.opcode = Opcode::kMatmul, .x = 3, .w = 20, .out = 40, .length = 8}, {});
  std::vector<int> x, w, written;
  std::vector<Wait> waits;
  for (; machine.busy(); machine.step()) {
    if (const auto reads = machine.matrix_reads()) x.push_back(reads->x), w.push_back(reads->w);
    if (const auto write = machine.write()) written.push_back(write->address);
    if (waits.empty() || waits.back() != machine.wait()) waits.push_back(machine.wait());
    EXPECT_FALSE(machine.vector_reads());
  }
  EXPECT_EQ(x, (std::vector{3, 4, 5, 6, 7, 8, 9, 10}));
  EXPECT_EQ(w, (std::vector{20, 21, 22, 23, 24, 25, 26, 27}));
  EXPECT_EQ(written, (std::vector{40, 41, 42, 43, 44, 45, 46, 47}));
  EXPECT_EQ(waits, (std::vector{Wait::kFetch, Wait::kNone, Wait::kFetch, Wait::kMatmuls, Wait::kNone}));
}

TEST(Machine, ACopyCarriesOnByItself) {
  Random random(3);
  const auto [image, program] = random_program(random);
  Machine machine(image, program, to_bytes(extreme_words(random, kActivationWords)));
  machine.run(333);
  Machine copy = machine;
  machine.run();
  EXPECT_EQ(copy.cycles(), 333);
  copy.run();
  EXPECT_EQ(copy.cycles(), machine.cycles());
  EXPECT_EQ(copy.memory().activations, machine.memory().activations);
}

TEST(Machine, RefusesAnInputOfTheWrongSize) {
  Random random(4);
  const auto [image, program] = random_program(random);
  EXPECT_THROW(Machine(image, program, Bytes(3)), Error);
}

// Errors are absolute, in shares of a row, and start from real scores: their rounding to Q8.8 is included.
TEST(Softmax, IsCloseToExactOnFlatAndPeakedRows) {
  constexpr int kRows = 32;
  constexpr int kLength = 16;
  Random random(5);
  double total = 0;
  double worst = 0;
  int count = 0;
  for (const float spread : {0.F, 0.1F, 1.F, 3.F, 8.F, 20.F}) {
    for (const float peak : {0.F, 3.F, 8.F, 30.F}) {
      std::vector<Lanes<double>> scores(kRows * kLength);
      Activations input(scores.size());
      for (int n = 0; n < kRows * kLength * kLanes; ++n) {
        const double score = random.normal(spread) + (n / kLanes % kLength == n % kLanes ? peak : 0);
        scores[n / kLanes][n % kLanes] = std::exp2(score);
        input[n / kLanes][n % kLanes] = Format{kTableBits}.encode(score);
      }
      const Machine machine = run({.opcode = Opcode::kSoftmax, .length = kLength, .count = kRows}, input);
      EXPECT_EQ(machine.saturations(), 0);
      for (int n = 0; n < kRows * kLength * kLanes; ++n, ++count) {
        const int word = n / kLanes;
        double sum = 0;
        for (int k = 0; k < kLength; ++k) sum += scores[word / kLength * kLength + k][n % kLanes];
        const double share = kShareFormat.decode(machine.memory().activation(word)[n % kLanes]);
        const double error = std::abs(share - scores[word][n % kLanes] / sum);
        total += error;
        worst = std::max(worst, error);
      }
    }
  }
  std::printf("softmax's error: mean %.4f%%, worst %.3f%%\n", 100 * total / count, 100 * worst);
  EXPECT_LT(total / count, 0.0002);
  EXPECT_LT(worst, 0.003);
}

TEST(Norm, IsCloseToExactAtEveryMagnitude) {
  Random random(6);
  const std::vector<Word> gains(kWidth, Word{1 << kGainShift});
  for (const float spread : {100.F, 1000.F, 6000.F}) {
    Activations input(kWidth);
    for (Word& word : input)
      std::ranges::generate(word, [&] { return Format{0}.encode(random.normal(spread) + spread); });
    const Machine machine = run(
        {.opcode = Opcode::kNorm, .source = Source::kWeights, .length = kWidth, .shift = 6}, input, gains);
    for (int lane = 0; lane < kLanes; ++lane) {
      double mean = 0;
      double squares = 0;
      for (const Word& word : input) mean += word[lane] / double{kWidth};
      for (const Word& word : input) squares += (word[lane] - mean) * (word[lane] - mean);
      for (int n = 0; n < kWidth; ++n) {
        EXPECT_NEAR(kShareFormat.decode(machine.memory().activation(n)[lane]),
                    (input[n][lane] - mean) / std::sqrt(squares), 0.001);
      }
    }
  }
}

TEST(Norm, OfAConstantRowIsItsBias) {
  const Machine machine =
      run({.opcode = Opcode::kNorm, .source = Source::kWeights, .length = kWidth, .shift = 6},
          Activations(kWidth, all(INT16_MIN)), std::vector(kWidth, Word{999, 42}));
  EXPECT_EQ(machine.memory().activation(5), all(42));
  EXPECT_EQ(machine.saturations(), 0);
}

}  // namespace
}  // namespace inkling::tpu
