#include "core/compiler/scheduler.h"

#include <array>
#include <bit>
#include <utility>

#include "core/compiler/layout.h"
#include "core/compiler/programs.h"
#include "core/tpu/assembler.h"
#include "core/tpu/tables.h"

namespace inkling::tpu {
namespace {

// The activations are four areas, each the size of a [16, 64] tensor.
constexpr int kArea = kHalves * kWidth;
constexpr int kTokensArea = 0;          // The input, then x.
constexpr int kQueriesArea = kArea;     // Queries, then mixed values. The hidden layer starts here.
constexpr int kKeysArea = 2 * kArea;    // Keys, then values.
constexpr int kUpdateArea = 3 * kArea;  // Scores, then a block's update, and at last the output.
static_assert(kUpdateArea == kOutputWord && kUpdateArea + kArea == kActivationWords);

/// The scores of this many heads fill an area.
constexpr int kHeadsAtOnce = kArea / (kHalves * kTokens);

/// A tensor in the activations, or a part of one.
struct Operand {
  int address = 0;
  Format format;

  Operand operator+(int words) const { return {address + words, format}; }
};

struct Line {
  Instruction instruction;
  Note note;
};

struct What {
  std::string name;
  std::string part{};
};

std::string rows(int half) { return half == 0 ? "rows 0-7" : "rows 8-15"; }

/// A sum of products cannot be given more fraction bits than it has.
Format product_format(Format wanted, Format x, Format w) {
  return {std::min(wanted.fraction, x.fraction + w.fraction)};
}

/// Writes one program. The vector unit's work on one half of the tokens goes behind a matmul on the other.
class Scheduler {
 public:
  Scheduler(const Model& model, const QuantisedModel& quantised, Image& image)
      : config_(model.config()), model_(quantised), assembler_(image) {}

  Program whole(bool hinted, std::int64_t macs) {
    embed(hinted);
    for (layer_ = 0; layer_ < config_.layers; ++layer_) {
      const QuantisedLayer& layer = model_.layers[layer_];
      const Operand mixed = attend(layer);
      const Operand update{
          kUpdateArea, product_format(layer.attention_norm.update, mixed.format, layer.projection.format)};
      project(layer, mixed, update);
      defer_norm("attention", update, layer.attention_norm);
      defer_norm("feed-forward", feed_forward(layer), layer.feed_forward_norm);
    }
    layer_ = -1;
    predict_cells();
    if (hinted) return assembler_.finish(kHintedProgram, 2 * (kHintValue + 1), kCells, true, macs);
    score_labels();
    return assembler_.finish(kNamingProgram, 2 * kTokens, kCells + model_.label_table.tiles * kLanes, true,
                             macs);
  }

  Program attention(int layer) {
    layer_ = layer;
    x_.format = kLinkFormat;
    project(model_.layers[layer], attend(model_.layers[layer]), {kOutputWord, kLinkFormat});
    constexpr int kValues = kTokens * kWidth;
    return assembler_.finish(attention_program_name(layer), 2 * kValues, kValues, false,
                             kValues * (4 * kWidth + 2 * kTokens));
  }

 private:
  void embed(bool hinted) {
    const Operand ink{kQueriesArea, Format{0}};
    const Operand embedded{kUpdateArea, product_format(model_.embedded, ink.format, model_.embedding.format)};
    x_.format = embedded.format;
    for (int half = 0; half < kHalves; ++half) {
      const Operand bits = ink + half * kSide;
      emit({{.opcode = Opcode::kUnpack, .x = half, .out = bits.address, .length = kSide},
            note({"ink", rows(half)})});
      emit(matmul({"embedding", rows(half)}, bits, model_.embedding, embedded + half * kWidth));

      const Operand x = x_ + half * kWidth;
      const Operand position{model_.position.part(half, 1).address, model_.position.format};
      deferred_[half].push_back(
          add({"position", rows(half)}, embedded + half * kWidth, Source::kWeights, position, x));
      const Operand table{model_.label_table.address, model_.label_table.format};
      if (hinted) deferred_[half].push_back(add({"hint", rows(half)}, x, Source::kHint, table, x));
    }
  }

  /// Returns the heads' mixed values, side by side.
  Operand attend(const QuantisedLayer& layer) {
    const Operand queries{kQueriesArea, product_format(layer.queries, x_.format, layer.query.format)};
    const Operand keys{kKeysArea, product_format(layer.keys, x_.format, layer.key.format)};
    const Operand values{kKeysArea, product_format(layer.values, x_.format, layer.value.format)};
    const Operand scores{kUpdateArea, product_format(layer.scores, queries.format, keys.format)};
    const Operand shares{kUpdateArea, kShareFormat};
    const Operand mixed{kQueriesArea, values.format};

    const int heads = std::min(config_.heads, kHeadsAtOnce);
    const int head_width = kWidth / config_.heads;
    const int head_tiles = head_width / kLanes;
    for (int first = 0; first < config_.heads; first += heads) {
      const auto part = [&](const Weights& weights) {
        return weights.part(first * head_tiles, heads * head_tiles);
      };
      const auto of_head = [&](int head, int half) { return half * kWidth + (first + head) * head_width; };
      const auto row_of = [](int head, int half) { return (head * kHalves + half) * kTokens; };
      const auto named = [&](const char* what, int head, int half) {
        return What{what, "head " + std::to_string(first + head + 1) + ", " + rows(half)};
      };

      for (int half = 0; half < kHalves; ++half) {
        emit(matmul({"keys", rows(half)}, tokens(half), part(layer.key), keys + half * kWidth));
        catch_up(1);
        emit(matmul({"queries", rows(half)}, tokens(half), part(layer.query), queries + of_head(0, half)));
      }
      for (int half = 0; half < kHalves; ++half) {
        for (int head = 0; head < heads; ++head) {
          Line line = product(named("scores", head, half), queries + of_head(head, half),
                              keys + head * head_width, head_width, kHalves, scores + row_of(head, half));
          line.instruction.w_step = kWidth;
          emit(line);
        }
      }
      // Values come after the scores, so that softmax hides behind them. They are needed transposed, with a
      // word for each token.
      for (int half = 0; half < kHalves; ++half) {
        Line line = matmul({"values", rows(half)}, tokens(half), part(layer.value), values + half * kLanes);
        line.instruction.swap = true;
        line.instruction.out_step = kTokens;
        emit(line);
        if (half == 0) emit(softmax(scores, heads));
      }
      for (int half = 0; half < kHalves; ++half) {
        for (int head = 0; head < heads; ++head) {
          emit(product(named("mix", head, half), shares + row_of(head, half),
                       values + head * head_tiles * kTokens, kTokens, head_tiles,
                       mixed + of_head(head, half)));
        }
      }
    }
    return mixed;
  }

  void project(const QuantisedLayer& layer, Operand mixed, Operand update) {
    for (int half = 0; half < kHalves; ++half) {
      emit(matmul({"projection", rows(half)}, mixed + half * kWidth, layer.projection,
                  update + half * kWidth));
    }
  }

  Operand feed_forward(const QuantisedLayer& layer) {
    const Operand hidden{kQueriesArea, product_format(layer.hidden, x_.format, layer.expand.format)};
    const Operand update{
        kUpdateArea, product_format(layer.feed_forward_norm.update, hidden.format, layer.contract.format)};
    // If both halves' hidden layers do not fit at once, they take turns, and the array waits for its drain.
    const bool both = kHalves * config_.hidden <= kUpdateArea - kQueriesArea;
    const auto hidden_of = [&](int half) { return hidden + (both ? half * config_.hidden : 0); };
    const auto contract = [&](int half) {
      emit(matmul({"contract", rows(half)}, hidden_of(half), layer.contract, update + half * kWidth));
    };
    for (int half = 0; half < kHalves; ++half) {
      Line line = matmul({"expand", rows(half)}, tokens(half), layer.expand, hidden_of(half));
      line.instruction.relu = true;
      emit(line);
      catch_up(1);
      if (!both) contract(half);
    }
    for (int half = 0; both && half < kHalves; ++half) contract(half);
    return update;
  }

  void predict_cells() {
    const Operand logits{kOutputWord, kLogitFormat};
    for (int half = 0; half < kHalves; ++half) {
      Line line = matmul({"cells", rows(half)}, tokens(half), model_.output, logits + half * kSide);
      line.instruction.bytes = true;
      emit(line);
    }
  }

  /// The mean token is never formed. Adding the halves leaves eight tokens, and the drain adds their eight
  /// scores.
  void score_labels() {
    const Operand pairs{kQueriesArea, Format{x_.format.fraction - 1}};
    emit(add({"pool the halves"}, x_, Source::kActivations, x_ + kWidth, pairs));
    const Operand sixteenths{pairs.address, Format{pairs.format.fraction + 4}};
    Line line = matmul({"label scores"}, sixteenths, model_.label_table,
                       {kOutputWord + kCells / kLanes, kScoreFormat});
    line.instruction.x_shift -= 3;  // Each of the eight columns takes an eighth of the bias.
    line.instruction.out_step = 1;
    line.instruction.swap = line.instruction.fold = line.instruction.bytes = true;
    emit(line);
  }

  /// x = norm(x + update). Each half's is put off until something needs it.
  void defer_norm(const std::string& block, Operand update, const QuantisedNorm& norm) {
    const int finest = std::max(x_.format.fraction, update.format.fraction);
    const Operand sum{kTokensArea, Format{std::min(norm.sum.fraction, finest)}};
    const Sum epsilon = Format{2 * sum.format.fraction}.scale(double{kNormEpsilon} * kWidth);
    for (int half = 0; half < kHalves; ++half) {
      const int offset = half * kWidth;
      deferred_[half].push_back(add({block + " residual", rows(half)}, x_ + offset, Source::kActivations,
                                    update + offset, sum + offset));
      deferred_[half].push_back(
          {{.opcode = Opcode::kNorm,
            .x = sum.address + offset,
            .source = Source::kWeights,
            .w = norm.weights.address,
            .out = x_.address + offset,
            .length = kWidth,
            .shift = std::countr_zero(unsigned{kWidth}),
            .epsilon = static_cast<int>(epsilon)},
           note({block + " norm", rows(half)}, sum.format, norm.weights.format, norm.result)});
    }
    x_.format = norm.result;
  }

  void catch_up(int half) {
    for (const Line& line : std::exchange(deferred_[half], {})) emit(line);
  }

  Operand tokens(int half) {
    catch_up(half);
    return x_ + half * kWidth;
  }

  /// Of two activations.
  Line product(const What& what, Operand x, Operand w, int depth, int tiles, Operand out) const {
    return {{.opcode = Opcode::kMatmul,
             .x = x.address,
             .w = w.address,
             .out = out.address,
             .length = depth,
             .count = tiles,
             .w_step = depth,
             .out_step = kLanes,
             .shift = x.format.fraction + w.format.fraction - out.format.fraction},
            note(what, x.format, w.format, out.format)};
  }

  Line matmul(const What& what, Operand x, const Weights& weights, Operand out) const {
    Line line = product(what, x, {weights.address, weights.format}, weights.depth, weights.tiles, out);
    line.instruction.source = Source::kWeights;
    line.instruction.bias = weights.bias;
    if (weights.bias) line.instruction.x_shift = x.format.fraction;
    return line;
  }

  Line add(const What& what, Operand x, Source source, Operand w, Operand out) const {
    const int common = std::max(x.format.fraction, w.format.fraction);
    return {{.opcode = Opcode::kAdd,
             .x = x.address,
             .source = source,
             .w = w.address,
             .out = out.address,
             .length = kWidth,
             .x_shift = common - x.format.fraction,
             .w_shift = common - w.format.fraction,
             .shift = common - out.format.fraction},
            note(what, x.format, w.format, out.format)};
  }

  Line softmax(Operand scores, int heads) const {
    return {{.opcode = Opcode::kSoftmax,
             .x = scores.address,
             .out = scores.address,
             .length = kTokens,
             .count = heads * kHalves,
             .x_shift = kTableBits - scores.format.fraction},
            note({"softmax"}, scores.format, {}, kShareFormat)};
  }

  Note note(const What& what, Format x = {}, Format w = {}, Format out = {}) const {
    return {what.name, layer_ < 0 ? "" : "layer " + std::to_string(layer_ + 1), what.part, x, w, out};
  }

  void emit(const Line& line) { assembler_.append(line.instruction, line.note); }

  Config config_;
  const QuantisedModel& model_;
  Assembler assembler_;
  int layer_ = -1;
  Operand x_{kTokensArea, {}};
  std::array<std::vector<Line>, kHalves> deferred_;
};

}  // namespace

int activation_words(const Config& config) { return 2 * kArea + std::max(2 * kArea, config.hidden); }

void schedule(const Model& model, const QuantisedModel& quantised, Image& image) {
  Scheduler(model, quantised, image).whole(false, model.macs());
  Scheduler(model, quantised, image).whole(true, model.macs() - model.tensors().label_table.size());
  for (int layer = 0; layer < model.config().layers; ++layer) {
    Scheduler(model, quantised, image).attention(layer);
  }
}

}  // namespace inkling::tpu
