#include "backends/systolic/driver.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "backends/systolic/brief.h"
#include "core/compiler/compiler.h"
#include "core/compiler/layout.h"
#include "core/error.h"
#include "core/tpu/wire/wire.h"

namespace inkling::tpu {
namespace {

using Clock = std::chrono::steady_clock;

/// The same program, with a sieve for a brief query. A naming pass's output loses its padding, which is no
/// label's score.
Program made_brief(Program program, int labels) {
  const double faintest_logit = std::log(kFaintestCell / (1 - kFaintestCell));
  program.output_bytes = std::min(program.output_bytes, kCells + 1 + labels);
  program.sieve = {.floored = kCells,
                   .floor = static_cast<std::int8_t>(std::floor(faintest_logit * kLogitFormat.unit())),
                   .ranked_from = std::min(program.output_bytes, kCells + 1),
                   .best = kBestScores};
  return program;
}

serial::Transfer transfer_of(const Program& program, const Bytes& input, const Run& run) {
  serial::Transfer transfer{program.input_bytes, run.cycles.count(), program.output_bytes};
  const auto all_but = [](const Bytes& bytes, std::uint8_t left_out) {
    return static_cast<int>(std::ssize(bytes) - std::ranges::count(bytes, left_out));
  };
  if (program.sieve) transfer.brief = {all_but(input, 0), all_but(run.output, kLeftOut)};
  return transfer;
}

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
      image_(std::make_shared<Image>(compile(*model_, offload))),
      pass_(*model_) {}

Timing Driver::predict(Device& device, ChipSpeed speed, std::span<const Query> queries,
                       std::span<Prediction> predictions) {
  const auto start = Clock::now();
  chip_ = {.baud = speed.baud, .megahertz = speed.megahertz};
  in_device_ = {};
  if (offload_ == Offload::kModel) {
    for (const bool hinted : {false, true}) {
      for (const bool brief : {false, true}) run_whole(device, hinted, brief, queries, predictions);
    }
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

void Driver::run_whole(Device& device, bool hinted, bool brief, std::span<const Query> queries,
                       std::span<Prediction> predictions) {
  const int labels = static_cast<int>(model_->labels().size());
  // Last first. Only the last reply has no run to hide behind, and the likeliest hint gives the shortest one.
  std::vector<int> places;
  std::vector<Bytes> inputs;
  for (int n = static_cast<int>(queries.size()) - 1; n >= 0; --n) {
    const Query& query = queries[n];
    if (query.hint && (*query.hint < 0 || *query.hint >= labels)) {
      throw Error("the model has no label " + std::to_string(*query.hint));
    }
    if (query.hint.has_value() != hinted || query.brief != brief) continue;
    places.push_back(n);
    inputs.push_back(encode_query(query));
  }
  if (inputs.empty()) return;

  const Program& program = hinted ? hinted_program(*image_) : naming_program(*image_);
  const std::vector<Run> runs = run(device, brief ? made_brief(program, labels) : program, inputs);
  for (std::size_t n = 0; n < runs.size(); ++n)
    predictions[places[n]] = decode_prediction(runs[n].output, labels);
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

  std::vector<serial::Transfer> transfers;
  for (std::size_t n = 0; n < runs.size(); ++n) {
    chip_.cycles += runs[n].cycles;
    chip_.macs += program.macs;
    chip_.saturations += runs[n].saturations;
    transfers.push_back(transfer_of(program, inputs[n], runs[n]));
  }
  const serial::WireTime waits = serial::exposed_wire_time(transfers, chip_.baud, chip_.megahertz);
  chip_.wire_out += waits.out;
  chip_.wire_back += waits.back;
  return runs;
}

}  // namespace inkling::tpu
