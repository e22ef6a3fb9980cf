// Compares the simulator with the CPU backend on a file of drawings. The script `agreement` runs it.
#include <algorithm>
#include <cmath>
#include <cstdio>

#include "backends/registry.h"
#include "core/completer/completer.h"
#include "core/error.h"
#include "core/shapes/order.h"
#include "tests/drawings.h"

namespace inkling {
namespace {

/// Each drawing up to 30%, 50% and 70% of its cells, and whole.
std::vector<Query> read_snapshots(const std::string& path) {
  std::vector<Query> snapshots;
  for (const InkOrder& order : read_drawings(path)) {
    for (const double share : {0.3, 0.5, 0.7, 1.0}) {
      const auto shown = static_cast<std::size_t>(std::ceil(share * static_cast<double>(order.size())));
      const auto drawn = std::span(order).first(shown);
      snapshots.push_back({.ink = grid_of(drawn), .hint = {}, .pen = pen_of(drawn)});
    }
  }
  if (snapshots.empty()) throw Error("there are no drawings in " + path);
  return snapshots;
}

/// Of the cells that are not inked.
struct Tally {
  void add(const Grid& ink, const Prediction& exact, const Prediction& fixed) {
    for (const Cell cell : (~ink).cells()) {
      const double difference =
          std::abs(exact.probabilities[cell.index()] - fixed.probabilities[cell.index()]);
      total += difference;
      worst = std::max(worst, difference);
      ++cells;
    }
    flipped += (thresholded(exact.probabilities, ink) ^ thresholded(fixed.probabilities, ink)).count();
  }

  void print(const char* pass) const {
    std::printf(
        "  %s pass: probabilities differ by %.5f on average and %.4f at most; %.3f%% of thresholded cells "
        "agree\n",
        pass, total / cells, worst, 100 * (1 - flipped / cells));
  }

  double cells = 0, total = 0, worst = 0, flipped = 0;
};

void compare(const std::vector<Query>& snapshots, Offload offload) {
  BackendOptions options;
  options.model = std::make_shared<const Model>(shipped_model());
  options.offload = offload;
  const auto cpu = create_backend("cpu", options);
  const auto simulator = create_backend("simulator", options);
  const auto scores = [&](const Prediction& prediction) {
    return std::span(prediction.scores).first(cpu->labels().size());
  };

  Tally naming, hinted;
  int saturations = 0;
  float top_score = 0;
  for (Query query : snapshots) {
    for (Tally* tally : {&naming, &hinted}) {
      Prediction exact, fixed;
      cpu->predict({&query, 1}, {&exact, 1});
      simulator->predict({&query, 1}, {&fixed, 1});
      tally->add(query.ink, exact, fixed);
      saturations += simulator->timing().chip.value_or(ChipTiming{}).saturations;
      const auto best = std::ranges::max_element(scores(exact));
      top_score = std::max(top_score, *best);
      query.hint = static_cast<Label>(best - scores(exact).begin());
    }
  }
  std::printf("--offload %s, %zu snapshots: %d saturations; the highest label score is %.1f\n",
              offload == Offload::kModel ? "model" : "attention", snapshots.size(), saturations, top_score);
  naming.print("naming");
  hinted.print("hinted");
}

}  // namespace
}  // namespace inkling

int main(int argc, char** argv) {
  using namespace inkling;
  try {
    if (argc != 2) throw Error("name a file of drawings");
    for (const Offload offload : {Offload::kModel, Offload::kAttention})
      compare(read_snapshots(argv[1]), offload);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "agreement: %s\n", error.what());
    return 1;
  }
}
