// Times counted at the RTL's pins, against the modelled times that the programs show.
#include <gmock/gmock.h>

#include <fstream>
#include <iostream>
#include <numeric>

#include "backends/serial/connection.h"
#include "backends/serial/verify.h"
#include "core/completer/completer.h"
#include "core/model/model_file.h"
#include "core/shapes/sampler.h"
#include "tests/backends/serial/bench_board.h"
#include "tests/backends/serial/fixtures.h"

namespace inkling::serial {
namespace {

using namespace std::chrono_literals;

/// Times each call from its first request's first bit to the end of its last reply's last, and expects the
/// model to agree.
class PinTimer final : public Predictor {
 public:
  PinTimer(const std::shared_ptr<const Model>& model, Offload offload, int baud)
      : model_(model),
        driver_(model, offload),
        board_(driver_.image()->segments()),
        connection_(board_, driver_.image(), baud) {
    connection_.connect();
  }

  const std::vector<std::string>& labels() const override { return model_->labels(); }

  void predict(std::span<const Query> queries, std::span<Prediction> predictions) override {
    board_.wait(1ms);
    std::optional<Cycles> first;
    Cycles last{};
    board_.probe = [&](bool rx, bool tx) {
      if (!rx && !first) first = board_.now();
      if (!tx) last = board_.now() + Cycles{1};
    };
    const Timing timing = driver_.predict(connection_, {.baud = connection_.baud()}, queries, predictions);
    board_.probe = {};

    const Microseconds stop_bit = wire_time(1, connection_.baud()) / kBitsPerByte;
    calls.push_back(last - first.value_or(Cycles{}) + stop_bit);
    EXPECT_NEAR(calls.back() / timing.chip.value_or(ChipTiming{}).pin_to_pin(), 1, 0.01);
  }

  std::vector<Microseconds> calls;

 private:
  std::shared_ptr<const Model> model_;
  tpu::Driver driver_;
  BenchBoard board_;
  Connection connection_;
};

/// The sampler's part-drawn shapes. INKLING_DRAWINGS names a file of others, one a line, as two hex digits
/// for each cell in the order drawn.
std::vector<Context> drawings() {
  std::vector<Context> contexts;
  if (const char* path = std::getenv("INKLING_DRAWINGS")) {
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
      Order& order = contexts.emplace_back().order;
      for (std::size_t at = 0; at + 1 < line.size(); at += 2) {
        order.push_back(Cell::at(std::stoi(line.substr(at, 2), nullptr, 16)));
      }
    }
    return contexts;
  }
  const Sampler sampler(shipped_library());
  Random random(1);
  contexts.resize(part_or_whole(15, 500));
  for (Context& context : contexts) context.order = sampler.sample(random).ink.cells();
  return contexts;
}

Microseconds report_median(const char* what, std::vector<Microseconds> times) {
  std::ranges::sort(times);
  std::cout << what << ": " << times[times.size() / 2].count() << " us as the median of " << times.size()
            << ", and " << times.back().count() << " us at worst\n";
  return times[times.size() / 2];
}

TEST(Pins, ACompletionTakes1400MicrosecondsAndItsNamingPass520) {
  const char* path = std::getenv("INKLING_MODEL");
  PinTimer timer(std::make_shared<Model>(path != nullptr ? load_model(path) : shipped_model()),
                 Offload::kModel, kBaudRates.back());
  const Completer completer(shipped_library());
  std::vector<Microseconds> naming;
  std::vector<Microseconds> whole;
  for (const Context& context : drawings()) {
    timer.calls.clear();
    completer.complete(timer, grid_of(context.order), context);
    naming.push_back(timer.calls.front());
    whole.push_back(std::accumulate(timer.calls.begin(), timer.calls.end(), Microseconds{}));
  }
  ASSERT_FALSE(whole.empty());
  EXPECT_LE(report_median("A naming pass", naming).count(), 520);
  EXPECT_LE(report_median("A whole completion", whole).count(), 1400);
}

TEST(Pins, TheModelHoldsWhetherTheChipOrTheWireIsTheSlower) {
  for (const int baud : {3'000'000, 12'000'000}) {
    PinTimer timer(small_model(), Offload::kModel, baud);
    for (const bool brief : {false, true}) {
      std::vector<Query> queries;
      for (const Grid& ink : trial_grids(7, 1)) queries.push_back({ink, 1, {}, brief});
      std::vector<Prediction> predictions(queries.size());
      timer.predict(queries, predictions);
    }
  }
}

TEST(Pins, AttentionTakesWhatItIsModelledTo) {
  PinTimer timer(small_model(), Offload::kAttention, kBaudRates.back());
  const Query query{trial_grids(3, 1).back(), std::nullopt};
  Prediction prediction;
  timer.predict({&query, 1}, {&prediction, 1});
}

}  // namespace
}  // namespace inkling::serial
