#include "tests/core/tpu/cases.h"

#include "core/model/rounding.h"
#include "core/shapes/sampler.h"
#include "core/tpu/assembler.h"
#include "tests/core/model/reference.h"
#include "tests/grids.h"

namespace inkling::tpu {
namespace {

constexpr int kRandomWeights = 256;

}  // namespace

Instruction random_instruction(Random& random) {
  Instruction instruction{
      .opcode = random.chance(0.5F) ? Opcode::kMatmul : static_cast<Opcode>(random.between(2, 5)),
      .x = random.below(kActivationWords),
      .source = static_cast<Source>(random.below(2)),
      .length = random.between(1, 20),
      .count = random.between(1, 3),
      .x_shift = random.below(random.chance(0.5F) ? 2 : 16),
      .w_shift = random.below(16),
      .shift = random.below(32),
      .epsilon = random.chance(0.5F) ? 0 : random.below(1 << 16)};
  if (instruction.opcode == Opcode::kNorm) instruction.source = Source::kWeights;
  if (instruction.opcode == Opcode::kAdd && random.chance(0.3F)) instruction.source = Source::kHint;
  const bool from_weights = instruction.source != Source::kActivations;
  instruction.w = random.below(from_weights ? kRandomWeights / 2 : kActivationWords);
  instruction.narrow = from_weights && instruction.opcode <= Opcode::kAdd && random.chance(0.5F);
  if (instruction.opcode == Opcode::kMatmul) {
    instruction.length = random.chance(0.3F) ? kLanes : random.between(kLanes, 40);
    instruction.w_step = random.below(40);
    instruction.out_step = random.below(20);
    for (bool* flag :
         {&instruction.bias, &instruction.swap, &instruction.fold, &instruction.relu, &instruction.bytes}) {
      *flag = random.chance(0.25F);
    }
  }

  // No instruction may read what it has itself written, so its result goes clear of its operands.
  const auto clear_of = [&](int address) {
    const int ahead = (instruction.out - address + kActivationWords) % kActivationWords;
    return ahead >= 120 && ahead < kActivationWords - 60;
  };
  do {
    instruction.out = random.below(kActivationWords);
  } while (!clear_of(instruction.x) || !clear_of(instruction.w));
  return instruction;
}

std::vector<Model> random_models() {
  std::vector<Model> models;
  const auto add = [&](Config config, int labels) {
    models.push_back(scrambled_model(config, labels, models.size() + 1));
    round_matrices(models.back());
  };
  for (const int layers : {1, 2, 3}) {
    for (const int heads : {1, 2, 4}) {
      for (const int hidden : {32, 64, 128}) {
        add({layers, heads, hidden}, 1 + hidden / 2 + heads * layers);
      }
    }
  }
  add({2, 4, 128}, kMaxLabels);
  add({2, 8, 48}, 1);
  add({1, 4, 256}, 8);
  add({4, 4, 16}, 7);
  return models;
}

std::string describe(const Model& model) {
  const auto [layers, heads, hidden] = model.config();
  return std::to_string(layers) + " layers, " + std::to_string(heads) + " heads, hidden " +
         std::to_string(hidden) + ", " + std::to_string(model.labels().size()) + " labels";
}

std::vector<Query> varied_queries(const Model& model, int count) {
  static const Sampler kSampler(shipped_library());
  Random random(3);
  std::vector<Query> queries(count);
  for (int n = 0; n < count; ++n) {
    if (n < 4) {
      queries[n].ink = n < 2 ? ~Grid{} : Grid{};
    } else {
      queries[n].ink = n % 4 < 2 ? kSampler.sample(random).ink : random_grid(random, random.uniform());
    }
    if (n % 5 == 0) queries[n].pen = queries[n].ink;
    for (int cell = 0; n % 5 > 1 && cell < kPenCells; ++cell)
      queries[n].pen.set(Cell::at(random.below(kCells)));
    const int labels = static_cast<int>(model.labels().size());
    if (n % 2 == 1) queries[n].hint = n == 1 ? labels - 1 : random.below(labels);
  }
  return queries;
}

std::vector<Word> extreme_words(Random& random, int count) {
  std::vector<Word> words(count);
  for (Word& word : words) {
    for (Value& value : word) {
      const auto any = static_cast<Value>(random.bits());
      value = random.chance(0.2F) ? saturate(any < 0 ? INT32_MIN : INT32_MAX)
                                  : static_cast<Value>(any >> random.below(16));
    }
  }
  return words;
}

Bytes random_input(Random& random) {
  std::vector<Word> words = extreme_words(random, kActivationWords);
  words[kHintValue / kLanes][kHintValue % kLanes] =
      static_cast<Value>(random.below(kRandomWeights / 4 * kLanes));
  return to_bytes(words);
}

std::pair<std::shared_ptr<const Image>, Program> random_program(Random& random) {
  const auto image = std::make_shared<Image>();
  image->weights = extreme_words(random, kRandomWeights);
  Assembler assembler(*image);
  for (int n = 0; n < 24; ++n) assembler.append(random_instruction(random));
  const Program program = assembler.finish("random", kActivationWords * sizeof(Word),
                                           (kActivationWords - kOutputWord) * kLanes, random.chance(0.2F));
  return {image, program};
}

}  // namespace inkling::tpu
