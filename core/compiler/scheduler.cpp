#include "core/compiler/scheduler.h"

#include <array>
#include <bit>
#include <utility>

#include "core/compiler/layout.h"
#include "core/compiler/programs.h"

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

std::string rows(int half) { return half == 0 ? "rows 0-7" : "rows 8-15"; }

std::int64_t macs_of(std::span<const Operation> operations) {
  std::int64_t total = 0;
  for (const Operation& operation : operations) total += operation.macs();
  return total;
}

/// Writes one program. The vector unit's work on one half of the tokens goes behind a matmul on the other.
class Scheduler {
 public:
  Scheduler(const Config& config, Quantiser& quantiser) : config_(config), quantiser_(quantiser) {}

  std::vector<Line> pass(PassKind kind) {
    embed(kind);
    for (layer_ = 0; layer_ < config_.layers; ++layer_) {
      defer_norm("attention", project(attend(), result("projection")));
      defer_norm("feed-forward", feed_forward());
    }
    layer_ = Operation::kNone;
    predict_cells();
    if (kind == PassKind::kNaming) score_labels();
    return std::move(lines_);
  }

  std::vector<Line> attention(int layer) {
    layer_ = layer;
    x_.format = kLinkFormat;
    // The projection's products must have the link's fraction bits, however coarse its weights are.
    const Format projection = matrix("projection", {}).format;
    project(attend(Format{kLinkFormat.fraction - projection.fraction}), kLinkFormat);
    return std::move(lines_);
  }

 private:
  /// The input is a word of ink for each half, and then a word of pen for each.
  void embed(PassKind kind) {
    const Embedding embedding = quantiser_.embedding();
    const Weights position = quantiser_.position();
    const Operand embedded{kUpdateArea, product_format(result("embedded"), {}, embedding.weights.format)};
    x_.format = result("hint");
    for (int half = 0; half < kHalves; ++half) {
      const int bits = kQueriesArea + half * embedding.weights.steps;
      emit(unpack(note("ink", half), half, {bits, embedding.ink}));
      emit(unpack(note("pen", half), kHalves + half, {bits + kSide, embedding.pen}));
      emit(matmul(note("embedding", half), {bits, {}}, embedding.weights, embedded + half * kWidth));

      const Operand x = x_ + half * kWidth;
      deferred_[half].push_back(add(note("position", half), embedded + half * kWidth, Source::kWeights,
                                    {position.part(half, 1).address, position.format}, x));
      if (kind == PassKind::kHinted) {
        const Weights table = label_table();
        Line line = add(note("hint", half), x, Source::kHint, {table.address, table.format}, x);
        line.instruction.narrow = true;
        deferred_[half].push_back(line);
      }
    }
  }

  /// Returns the heads' mixed values, side by side, in a format no coarser than `coarsest`.
  Operand attend(Format coarsest = {}) {
    const Weights query = matrix("queries", x_);
    const Weights key = matrix("keys", x_);
    const Weights value = matrix("values", x_);
    const Operand queries{kQueriesArea, product_format(result("queries"), x_.format, query.format)};
    const Operand keys{kKeysArea, product_format(result("keys"), x_.format, key.format)};
    const Operand values{kKeysArea, product_format(result("values"), x_.format, value.format)};
    const Operand scores{kUpdateArea, product_format(result("scores"), queries.format, keys.format)};
    const Operand shares{kUpdateArea, kShareFormat};
    const Operand mixed{kQueriesArea, Format{std::max(values.format.fraction, coarsest.fraction)}};

    const int heads = std::min(config_.heads, kHeadsAtOnce);
    const int head_width = config_.head_width();
    const int head_tiles = head_width / kLanes;
    for (int first = 0; first < config_.heads; first += heads) {
      const auto part = [&](const Weights& weights) {
        return weights.part(first * head_tiles, heads * head_tiles);
      };
      const auto of_head = [&](int head, int half) { return half * kWidth + (first + head) * head_width; };
      const auto row_of = [](int head, int half) { return (head * kHalves + half) * kTokens; };
      const auto head_note = [&](const char* name, int head, int half) {
        return note(name, "head " + std::to_string(first + head + 1) + ", " + rows(half));
      };

      for (int half = 0; half < kHalves; ++half) {
        emit(matmul(note("keys", half), tokens(half), part(key), keys + half * kWidth));
        catch_up(1);
        emit(matmul(note("queries", half), tokens(half), part(query), queries + of_head(0, half)));
      }
      for (int half = 0; half < kHalves; ++half) {
        for (int head = 0; head < heads; ++head) {
          Line line = product(head_note("scores", head, half), queries + of_head(head, half),
                              keys + head * head_width, head_width, kHalves, scores + row_of(head, half));
          line.instruction.w_step = kWidth;
          emit(line);
        }
      }
      // Values come after the scores, so that softmax hides behind them. They are needed transposed, with a
      // word for each token.
      for (int half = 0; half < kHalves; ++half) {
        Line line = matmul(note("values", half), tokens(half), part(value), values + half * kLanes);
        line.instruction.swap = true;
        line.instruction.out_step = kTokens;
        emit(line);
        if (half == 0) emit(softmax(note("softmax"), scores, heads * kHalves));
      }
      for (int half = 0; half < kHalves; ++half) {
        for (int head = 0; head < heads; ++head) {
          emit(product(head_note("mix", head, half), shares + row_of(head, half),
                       values + head * head_tiles * kTokens, kTokens, head_tiles,
                       mixed + of_head(head, half)));
        }
      }
    }
    return mixed;
  }

  Operand project(Operand mixed, Format wanted) {
    const Weights projection = matrix("projection", mixed);
    const Operand update{kUpdateArea, product_format(wanted, mixed.format, projection.format)};
    for (int half = 0; half < kHalves; ++half) {
      emit(matmul(note("projection", half), mixed + half * kWidth, projection, update + half * kWidth));
    }
    return update;
  }

  Operand feed_forward() {
    const Weights expand = matrix("expand", x_);
    const Operand hidden{kQueriesArea, product_format(result("relu"), x_.format, expand.format)};
    const Weights contract = matrix("contract", hidden);
    const Operand update{kUpdateArea, product_format(result("contract"), hidden.format, contract.format)};
    // If both halves' hidden layers do not fit at once, they take turns, and the array waits for its drain.
    const bool both = kHalves * config_.hidden <= kUpdateArea - kQueriesArea;
    const auto hidden_of = [&](int half) { return hidden + (both ? half * config_.hidden : 0); };
    const auto emit_contract = [&](int half) {
      emit(matmul(note("contract", half), hidden_of(half), contract, update + half * kWidth));
    };
    for (int half = 0; half < kHalves; ++half) {
      Line line = matmul(note("expand", half), tokens(half), expand, hidden_of(half));
      line.instruction.relu = true;
      emit(line);
      catch_up(1);
      if (!both) emit_contract(half);
    }
    for (int half = 0; both && half < kHalves; ++half) emit_contract(half);
    return update;
  }

  void predict_cells() {
    const Operand logits{kOutputWord, kLogitFormat};
    for (int half = 0; half < kHalves; ++half) {
      Line line = matmul(note("cells", half), tokens(half), matrix("cells", x_), logits + half * kSide);
      line.instruction.bytes = true;
      emit(line);
    }
  }

  /// The mean token is never formed. Adding the halves leaves eight tokens, and the drain adds their eight
  /// scores.
  void score_labels() {
    const Operand pairs{kQueriesArea, Format{x_.format.fraction - 1}};
    emit(add(note("pool the halves"), x_, Source::kActivations, x_ + kWidth, pairs));
    const Operand sixteenths{pairs.address,
                             Format{pairs.format.fraction + std::countr_zero(unsigned{kTokens})}};
    Line line = matmul(note("label scores"), sixteenths, label_table(),
                       {kOutputWord + kCells / kLanes, kScoreFormat});
    line.instruction.x_shift -=
        std::countr_zero(unsigned{kLanes});  // Each column takes an eighth of the bias.
    line.instruction.out_step = 1;
    line.instruction.swap = line.instruction.fold = line.instruction.bytes = true;
    emit(line);
  }

  /// x = norm(x + update). Each half's is put off until something needs it.
  void defer_norm(const std::string& block, Operand update) {
    const std::string residual = block + " residual";
    const std::string name = block + " norm";
    const Operand sum{kTokensArea, result(residual)};
    const Operand normed{kTokensArea, result(name)};
    const Weights weights = quantiser_.norm(name, layer_);
    for (int half = 0; half < kHalves; ++half) {
      const int offset = half * kWidth;
      deferred_[half].push_back(
          add(note(residual, half), x_ + offset, Source::kActivations, update + offset, sum + offset));
      deferred_[half].push_back(norm(note(name, half), sum + offset, weights, normed + offset));
    }
    x_ = normed;
  }

  void catch_up(int half) {
    for (Line& line : std::exchange(deferred_[half], {})) emit(std::move(line));
  }

  Operand tokens(int half) {
    catch_up(half);
    return x_ + half * kWidth;
  }

  Format result(std::string_view name) const { return quantiser_.result(name, layer_); }
  Weights matrix(std::string_view name, Operand x) { return quantiser_.matrix(name, layer_, x.format); }
  /// It gives the hints too.
  Weights label_table() {
    return quantiser_.matrix("label scores", Operation::kNone,
                             quantiser_.result("feed-forward norm", config_.layers - 1));
  }

  Note note(std::string name, std::string part = {}) const {
    return {std::move(name), layer_ == Operation::kNone ? "" : "layer " + std::to_string(layer_ + 1),
            std::move(part)};
  }
  Note note(std::string name, int half) const { return note(std::move(name), rows(half)); }

  void emit(Line line) { lines_.push_back(std::move(line)); }

  Config config_;
  Quantiser& quantiser_;
  int layer_ = Operation::kNone;
  Operand x_{kTokensArea, {}};
  std::vector<Line> lines_;
  std::array<std::vector<Line>, kHalves> deferred_;
};

}  // namespace

int activation_words(const Config& config) { return 2 * kArea + std::max(2 * kArea, config.hidden); }

Schedule schedule_pass(const Model& model, Quantiser& quantiser, PassKind pass) {
  const bool hinted = pass == PassKind::kHinted;
  return {.name = hinted ? kHintedProgram : kNamingProgram,
          .lines = Scheduler(model.config(), quantiser).pass(pass),
          .input_bytes = (kHintValue + (hinted ? 1 : 0)) * int{sizeof(Value)},
          .output_values = kCells + (hinted ? 0 : tiles_for(model.tensors().label_table.rows) * kLanes),
          .bytes = true,
          .macs = macs_of(network(model, pass))};
}

Schedule schedule_attention(const Model& model, Quantiser& quantiser, int layer) {
  const std::vector<Operation> all = network(model, PassKind::kHinted);
  const std::span block(all.begin() + find(all, "queries", layer),
                        all.begin() + find(all, "projection", layer) + 1);
  return {.name = attention_program_name(layer),
          .lines = Scheduler(model.config(), quantiser).attention(layer),
          .input_bytes = kTokens * kWidth * int{sizeof(Value)},
          .output_values = kTokens * kWidth,
          .macs = macs_of(block)};
}

}  // namespace inkling::tpu
