// The figures in docs/completions.md that score.py cannot give, and the picture there.
// usage: completer_study DRAWINGS.tsv [PICTURE.png]
#include <QImage>
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <functional>

#include "tests/core/completer/cases.h"
#include "tests/drawings.h"
#include "tests/grids.h"

namespace inkling {
namespace {

/// A backend with part of what it says taken away.
class Ablated : public Predictor {
 public:
  using Edit = std::function<void(Prediction&)>;
  Ablated(Edit edit, bool hints) : edit_(std::move(edit)), hints_(hints) {}

  const std::vector<std::string>& labels() const override { return backend_->labels(); }

  void predict(std::span<const Query> queries, std::span<Prediction> predictions) override {
    std::vector<Query> asked(queries.begin(), queries.end());
    for (Query& query : asked) query.hint = hints_ ? query.hint : std::nullopt;
    backend_->predict(asked, predictions);
    std::ranges::for_each(predictions, edit_);
  }

 private:
  std::unique_ptr<Backend> backend_ = shipped_backend();
  Edit edit_;
  bool hints_;
};

enum class Replay { kStagesOnly, kCellByCell };

void report(const char* title, const std::vector<InkOrder>& drawings, Predictor& predictor, Replay replay) {
  const Completer completer(shipped_library());
  double hits = 0;
  double hits_in_four = 0;
  double changes = 0;  // Of the ghost's shape.
  double toggles = 0;  // Between a ghost and none.
  for (const InkOrder& order : drawings) {
    Grid ink;
    Grid missing = grid_of(order);
    Context context;
    std::optional<std::string> leading;
    bool spoke = false;
    for (const Cell cell : order) {
      ink.set(cell);
      missing.set(cell, false);
      context.order.push_back(cell);
      const auto stages =
          static_cast<double>(std::ranges::count_if(std::array{0.3, 0.5, 0.7}, [&](double share) {
            return std::ceil(share * order.size()) == ink.count();
          }));
      if (stages == 0 && replay == Replay::kStagesOnly) continue;
      const auto suggestions = completer.complete(predictor, ink, context).suggestions;
      const auto is_hit = [&](const Suggestion& suggestion) {
        return match(suggestion.cells, missing) >= kHit;
      };
      hits += stages > 0 && is_hit(suggestions[0]) ? stages : 0;
      hits_in_four += stages > 0 && std::ranges::any_of(suggestions, is_hit) ? stages : 0;
      const bool speaks = !suggestions[0].cells.empty();
      changes += speaks && leading && *leading != suggestions[0].shape ? 1 : 0;
      toggles += speaks != spoke ? 1 : 0;
      if (speaks) leading = suggestions[0].shape;
      spoke = speaks;
      if (replay == Replay::kCellByCell) context.ghost = suggestions[0];
    }
  }
  const auto count = static_cast<double>(drawings.size());
  std::printf("%-34s hit %.3f  hit4 %.3f", title, hits / count / 3, hits_in_four / count / 3);
  if (replay != Replay::kStagesOnly)
    std::printf("  a drawing: %.2f changes, %.2f toggles", changes / count, toggles / count);
  std::printf("\n");
}

void report_ablations(const std::vector<InkOrder>& drawings) {
  const auto keep = [](Prediction& /*prediction*/) {};
  // A faint, even probability: it says nothing of where, and does not silence the completer.
  const auto flatten = [](Prediction& prediction) { prediction.probabilities.fill(0.079F); };
  const auto run = [&](const char* title, Ablated::Edit edit, bool hints) {
    Ablated predictor(std::move(edit), hints);
    report(title, drawings, predictor, Replay::kStagesOnly);
  };
  run("everything", keep, true);
  run("no hints", keep, false);
  run("no probabilities", flatten, true);
  run(
      "no names", [](Prediction& prediction) { prediction.scores.fill(0); }, false);
}

/// A column for each first try: its suggestions from the top, over its ink.
void draw_first_tries(const char* path) {
  constexpr int kPitch = kSide + 1;
  const Completer completer(shipped_library());
  const auto backend = shipped_backend();
  const auto cases = first_tries();
  QImage image(kPitch * static_cast<int>(cases.size()) + 1, kPitch * kMaxSuggestions + 1,
               QImage::Format_RGB32);
  image.fill(0xffd0d4da);
  for (int column = 0; column < std::ssize(cases); ++column) {
    const Grid& ink = cases[column].ink;
    auto suggestions = completer.complete(*backend, ink).suggestions;
    for (int row = 0; row < std::ssize(suggestions); ++row) {
      std::printf("%s%s", suggestions[row].shape.c_str(), row + 1 < std::ssize(suggestions) ? ", " : "\n");
      for_each_cell(~Grid{}, [&](Cell cell) {
        const QRgb paper = suggestions[row].cells.test(cell) ? 0xff2f9bff : 0xffffffff;
        image.setPixel(1 + column * kPitch + cell.x, 1 + row * kPitch + cell.y,
                       ink.test(cell) ? 0xff14161a : paper);
      });
    }
  }
  if (!image.scaled(image.size() * 6).save(path)) std::fprintf(stderr, "cannot write %s\n", path);
}

}  // namespace
}  // namespace inkling

int main(int argc, char** argv) {
  using namespace inkling;
  const auto drawings = argc > 1 ? read_drawings(argv[1]) : std::vector<InkOrder>{};
  if (drawings.empty()) {
    std::fprintf(stderr, "usage: completer_study DRAWINGS.tsv [PICTURE.png]\n");
    return 2;
  }
  if (argc > 2) draw_first_tries(argv[2]);
  for (const auto& [title, part] :
       {std::pair{"one half", SpritePart::kHalf}, std::pair{"the top third", SpritePart::kTopRows},
        std::pair{"a random 30%", SpritePart::kRandomCells}}) {
    const SpriteScore score = score_sprites(part, 40);
    std::printf("sprites, %-25s %.2f%% right; suggesting nothing %.2f%%\n", title, 100 * score.completed,
                100 * score.untouched);
  }
  report_ablations(drawings);
  const auto backend = shipped_backend();
  report("cell by cell, as the window does", drawings, *backend, Replay::kCellByCell);
}
