#include "backends/systolic/driver.h"

#include <spdlog/spdlog.h>

#include <utility>

#include "backends/serial/wire.h"
#include "core/compiler/compiler.h"
#include "core/compiler/layout.h"
#include "core/error.h"

namespace inkling::tpu {
namespace {

using Clock = std::chrono::steady_clock;

float real(std::uint8_t byte, Format format) {
  return static_cast<float>(format.decode(static_cast<std::int8_t>(byte)));
}

Prediction decode_prediction(const Bytes& output, int labels) {
  static const auto kSigmoid = [] {
    std::array<float, 256> table{};
    for (int byte = 0; byte < 256; ++byte) table[byte] = 1 / (1 + std::exp(-real(byte, kLogitFormat)));
    return table;
  }();

  Prediction prediction;
  for (int index = 0; index < kCells; ++index) {
    const Cell cell = Cell::at(index);
    prediction.probabilities[index] = kSigmoid[output[value_index(cell.y, cell.x, kSide)]];
  }
  if (std::ssize(output) == kCells) return prediction;
  prediction.finished = real(output[kCells], kScoreFormat);
  for (Label label = 0; label < labels; ++label) {
    prediction.scores[label] = real(output[kCells + 1 + label], kScoreFormat);
  }
  return prediction;
}

}  // namespace

Bytes encode_tokens(const Activation& tokens, int& saturations) {
  std::array<Word, kHalves * kWidth> words{};
  for (int feature = 0; feature < kWidth; ++feature) {
    for (int token = 0; token < kTokens; ++token) {
      const Sum scaled = kLinkFormat.scale(tokens(token, feature));
      words[value_index(token, feature, kWidth) / kLanes][token % kLanes] = saturate(scaled);
      if (saturate(scaled) != scaled) ++saturations;
    }
  }
  return to_bytes(words);
}

Driver::Driver(std::shared_ptr<const Model> model, Offload offload)
    : model_(std::move(model)),
      offload_(offload),
      image_(std::make_shared<Image>(compile(*model_))),
      pass_(*model_) {}

Timing Driver::predict(Device& device, int baud, std::span<const Query> queries,
                       std::span<Prediction> predictions) {
  const auto start = Clock::now();
  chip_ = {.baud = baud};
  in_device_ = {};
  if (offload_ == Offload::kModel) {
    for (const bool hinted : {false, true}) run_whole(device, hinted, queries, predictions);
  } else {
    const AttentionBlock block = [&](int layer, const Activation& input, Activation& projected) {
      run_attention(device, layer, input, projected);
    };
    for (std::size_t n = 0; n < queries.size(); ++n) pass_.run(queries[n], predictions[n], block);
    if (chip_.saturations > 0 && !std::exchange(warned_, true)) {
      spdlog::warn("this model's values do not fit Q8.8, so its results are off; use --offload model");
    }
  }
  const Microseconds wall = Clock::now() - start;
  return {.wall = wall, .host = wall - in_device_, .chip = chip_};
}

void Driver::run_whole(Device& device, bool hinted, std::span<const Query> queries,
                       std::span<Prediction> predictions) {
  const int labels = static_cast<int>(model_->labels().size());
  std::vector<Bytes> inputs;
  for (const Query& query : queries) {
    if (query.hint && (*query.hint < 0 || *query.hint >= labels)) {
      throw Error("the model has no label " + std::to_string(*query.hint));
    }
    if (query.hint.has_value() == hinted) inputs.push_back(encode_query(query));
  }
  if (inputs.empty()) return;

  const std::vector<Run> runs =
      run(device, hinted ? hinted_program(*image_) : naming_program(*image_), inputs);
  auto next = runs.begin();
  for (std::size_t n = 0; n < queries.size(); ++n) {
    if (queries[n].hint.has_value() == hinted) predictions[n] = decode_prediction(next++->output, labels);
  }
}

void Driver::run_attention(Device& device, int layer, const Activation& input, Activation& projected) {
  const Bytes bytes = encode_tokens(input, chip_.saturations);
  const Bytes output = run(device, attention_program(*image_, layer), {&bytes, 1}).front().output;
  for (int feature = 0; feature < kWidth; ++feature) {
    for (int token = 0; token < kTokens; ++token) {
      projected(token, feature) =
          static_cast<float>(kLinkFormat.decode(value_at(output, value_index(token, feature, kWidth))));
    }
  }
}

std::vector<Run> Driver::run(Device& device, const Program& program, std::span<const Bytes> inputs) {
  const auto start = Clock::now();
  std::vector<Run> runs = device.run(program, inputs);
  in_device_ += Clock::now() - start;

  for (const Run& result : runs) {
    chip_.cycles += result.cycles;
    chip_.macs += program.macs;
    chip_.saturations += result.saturations;
  }
  const auto traffic = serial::run_traffic(program.input_bytes, program.output_bytes, std::ssize(inputs));
  chip_.wire_out += serial::wire_time(traffic.out, chip_.baud);
  chip_.wire_back += serial::wire_time(traffic.back, chip_.baud);
  return runs;
}

}  // namespace inkling::tpu
