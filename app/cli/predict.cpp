#include <spdlog/spdlog.h>

#include <algorithm>
#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/grid_lines.h"
#include "app/cli/json.h"
#include "app/state/files/import.h"
#include "backends/registry.h"
#include "core/completer/completer.h"
#include "core/error.h"
#include "core/training/workers.h"

namespace inkling::cli {
namespace {

constexpr std::size_t kLinesAtOnce = 256;

struct Arguments {
  std::string file;
  bool batch = false;
  bool json = false;
  bool probabilities = false;
  bool tidy = false;
  bool pictures_only = false;
  std::string shape;
  float threshold = kDefaultThreshold;
  int threads = 0;
};

class Printer {
 public:
  Printer(const Arguments& arguments, const SharedOptions& shared, const ModelBundle& bundle)
      : arguments_(arguments),
        shared_(shared),
        model_(std::make_shared<Model>(bundle.model)),
        completer_(bundle.library()) {
    if (!arguments.shape.empty()) context_.pinned = model_->labels()[shape_option(*model_, arguments.shape)];
    context_.pictures_only = arguments.pictures_only;
  }

  void print_file() const {
    const Imported imported = read_drawing(QString::fromStdString(arguments_.file));
    if (!imported.note.isEmpty()) spdlog::info("{}", imported.note.toStdString());
    const auto backend = shared_.create_backend(model_);
    const GridLine line{imported.drawing.ink, {}};
    std::cout << (arguments_.json || arguments_.probabilities ? as_json(*backend, line)
                                                              : as_text(*backend, line));
  }

  void print_batch() const {
    // There is one board, but as many of the other backends as we like.
    Workers workers(shared_.backend == kBoardBackend ? 1 : arguments_.threads);
    std::vector<std::unique_ptr<Backend>> backends(workers.count());
    for (auto& backend : backends) backend = shared_.create_backend(model_);

    std::vector<GridLine> grids;
    const auto answer = [&] {
      std::vector<std::string> answers(grids.size());
      const std::vector<GridLine> taken = std::exchange(grids, {});
      workers.run(static_cast<int>(taken.size()),
                  [&](int index, int worker) { answers[index] = as_json(*backends[worker], taken[index]); });
      for (const std::string& line : answers) std::cout << line;
      if (!std::cout.flush()) throw Error("cannot write to standard output");
    };

    std::ios::sync_with_stdio(false);
    GridLines lines(std::cin);
    try {
      while (const std::optional<GridLine> grid = lines.next()) {
        grids.push_back(*grid);
        if (workers.count() == 1 || grids.size() == kLinesAtOnce || !lines.ready()) answer();
      }
    } catch (const Error&) {
      answer();  // The lines before a bad one.
      throw;
    }
    answer();
  }

 private:
  Completion complete(Backend& backend, const GridLine& line) const {
    Context context = context_;
    context.order = line.order;
    return completer_.complete(backend, line.ink, context);
  }

  /// Empty for an empty grid.
  Grid tidy(const Completion& completion) const {
    const std::vector<Tidied> drawings = completer_.tidy(completion, context_);
    return drawings.empty() ? Grid{} : drawings.front().cells;
  }

  std::string as_json(Backend& backend, const GridLine& line) const {
    const Completion completion = complete(backend, line);
    Json answer{{"suggestions", Json::array()},
                {"overlay", to_hex(thresholded(completion.overlay, completion.ink, arguments_.threshold))},
                {"labels", Json::array()}};
    for (const Suggestion& suggestion : completion.suggestions) {
      answer["suggestions"].push_back(to_hex(suggestion.cells));
    }
    for (const Name& name : completion.names) answer["labels"].push_back(name.shape);
    if (arguments_.tidy) answer["tidy"] = to_hex(tidy(completion));
    if (arguments_.probabilities) {
      // The completer's own pass is brief, and may have left out the faint values.
      const Query query{line.ink, {}, pen_of(line.order)};
      Prediction naming;
      backend.predict({&query, 1}, {&naming, 1});
      answer["probabilities"] = naming.probabilities;
      answer["finished"] = naming.finished;
      answer["scores"] =
          std::vector(naming.scores.begin(), naming.scores.begin() + std::ssize(model_->labels()));
    }
    return answer.dump() + '\n';
  }

  /// The ink as '#' and the first suggestion as '+', or else the tidied drawing. Then the names.
  std::string as_text(Backend& backend, const GridLine& line) const {
    const Completion completion = complete(backend, line);
    std::string text = to_text(arguments_.tidy ? tidy(completion) : completion.ink);
    if (!arguments_.tidy && !completion.suggestions.empty()) {
      for (const Cell cell : completion.suggestions.front().cells.cells()) {
        text[cell.y * (kSide + 1) + cell.x] = '+';
      }
    }
    for (const Name& name : completion.names) {
      text += fmt::format("{:3.0f}%  {}\n", 100 * name.probability, name.shape);
    }
    return text;
  }

  const Arguments& arguments_;
  const SharedOptions& shared_;
  std::shared_ptr<const Model> model_;
  Completer completer_;
  Context context_;
};

void predict(const Arguments& arguments, const SharedOptions& shared) {
  if (!arguments.batch && arguments.file.empty())
    throw UsageError("name a drawing's file, or pass --batch to read grids from stdin");
  const Printer printer(arguments, shared, shared.load_bundle());
  arguments.batch ? printer.print_batch() : printer.print_file();
}

}  // namespace

void add_predict(CLI::App& app, SharedOptions& shared) {
  const auto arguments = std::make_shared<Arguments>();
  CLI::App& command = *app.add_subcommand("predict", "Complete a drawing, or a stream of them");
  command.add_option("FILE", arguments->file, "A picture or a text grid");
  command
      .add_flag("--batch", arguments->batch,
                "Read a grid of 64 hex digits a line, perhaps with its cells in the order drawn, and print a "
                "JSON object a line")
      ->excludes("FILE");
  command.add_flag("--json", arguments->json, "Print FILE's completion as --batch would");
  command.add_flag("--probabilities", arguments->probabilities,
                   "Add the naming pass's raw outputs to the JSON");
  command.add_flag("--tidy", arguments->tidy, "Give the clean drawing that would replace the ink");
  command.add_flag("--pictures-only", arguments->pictures_only, "Suggest no letters or digits");
  command.add_option("--shape", arguments->shape, "Complete it as this shape");
  command.add_option("--threshold", arguments->threshold, "The least probability in the overlay")
      ->check(within(0, 1));
  command.add_option("--threads", arguments->threads, "For a batch on the CPU; 0 is one a core")
      ->check(within(0, 256));
  shared.add_model_and_backend(command);
  command.callback([arguments, &shared] { predict(*arguments, shared); });
}

}  // namespace inkling::cli
