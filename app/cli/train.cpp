#include <spdlog/spdlog.h>

#include <atomic>
#include <csignal>
#include <filesystem>
#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/progress_bar.h"
#include "app/cli/shared_options.h"
#include "app/cli/teach.h"
#include "app/state/files/disk.h"
#include "core/error.h"
#include "core/training/trainer.h"

namespace inkling::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<float>;

/// A weights file's header holds the library's text, escaped, in at most 1 MB.
constexpr std::size_t kMaxLibraryBytes = 400'000;

struct Arguments {
  Examples examples;
  std::string output;
  int steps = 0;
  std::string shapes;
  Config config;
  Recipe recipe;
  int threads = 0;
  float checkpoint_seconds = 10;
  bool restart = false;
};

std::atomic<bool> interrupted = false;

/// The weights to start from, with the library that they are to learn.
Repertoire starting_point(const Arguments& arguments, const SharedOptions& shared) {
  std::string shapes;
  Library library = shipped_library();
  try {
    if (!arguments.shapes.empty()) {
      shapes = QString::fromUtf8(read_bytes(QString::fromStdString(arguments.shapes))).toStdString();
      library = parse_library(shapes);
    }
    if (shapes.size() > kMaxLibraryBytes)
      throw Error("it is over 400 KB, more than a weights file can carry");
  } catch (const Error& error) {
    throw Error(arguments.shapes + ": " + error.what());
  }
  for (const char* size : {"--layers", "--heads", "--hidden"}) {
    if (!shared.model.empty() && shared.given.contains(size))
      throw UsageError(std::string(size) + " cannot change the sizes of --model");
  }
  const std::vector<std::string> labels = Sampler(library).labels();
  Model model = shared.model.empty() ? random_model(arguments.config, labels, arguments.recipe.seed)
                                     : *shared.load_model();
  if (model.labels() != labels) throw Error(shared.model + ": its labels are not the library's shapes");
  return {model, shapes, {}, {}};
}

void resume(Trainer& trainer, const std::string& checkpoint) {
  try {
    trainer.resume(load_safetensors(checkpoint));
  } catch (const Error& error) {
    throw Error(fmt::format("cannot resume: {}; pass --restart to discard {}", error.what(), checkpoint));
  }
  if (trainer.steps_done() > 0) spdlog::info("resuming from step {}", trainer.steps_done());
}

/// Returns the loss, averaged over the last hundred steps or so.
Loss run_steps(Trainer& trainer, const Arguments& arguments, const std::string& checkpoint) {
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int /*signal*/) { interrupted = true; });
  ProgressBar bar(trainer.steps_done(), arguments.recipe.steps);
  Loss loss;
  Clock::time_point saved = Clock::now();
  for (int count = 1; !trainer.done(); ++count) {
    const double share = std::max(0.01, 1.0 / count);
    loss = loss * (1 - share) + trainer.step() * share;
    bar.show(trainer.steps_done(), fmt::format("step {}  loss {:.2f}", trainer.steps_done(), loss.total()));
    const bool stopping = interrupted;
    if (stopping || Clock::now() - saved >= Seconds(arguments.checkpoint_seconds)) {
      save_weights(checkpoint, trainer.checkpoint());
      saved = Clock::now();
    }
    if (stopping)
      throw Error(fmt::format("stopped at step {}; the same command resumes", trainer.steps_done()));
  }
  return loss;
}

void train(Arguments arguments, const SharedOptions& shared) {
  if (std::filesystem::is_directory(arguments.output)) throw Error(arguments.output + " is a folder");
  if (!arguments.examples.source.empty()) {
    return teach_examples(arguments.examples, {arguments.steps, arguments.threads, arguments.recipe.seed},
                          arguments.output, shared);
  }
  if (!arguments.examples.name.empty()) throw UsageError("--name needs EXAMPLES");
  if (arguments.output.empty()) arguments.output = "model.safetensors";
  if (arguments.steps > 0) arguments.recipe.steps = arguments.steps;

  Repertoire repertoire = starting_point(arguments, shared);
  const Sampler sampler(repertoire.library());
  Trainer trainer(
      repertoire.model, [&](Random& random) { return sampler.sample(random); }, arguments.recipe,
      arguments.threads);
  const std::string checkpoint = arguments.output + ".checkpoint";
  if (!arguments.restart && std::filesystem::exists(checkpoint)) resume(trainer, checkpoint);
  save_weights(checkpoint, trainer.checkpoint());  // If saving fails, better now than after the work.

  const double examples =
      static_cast<double>(arguments.recipe.steps - trainer.steps_done()) * arguments.recipe.batch;
  const Clock::time_point start = Clock::now();
  const Loss loss = run_steps(trainer, arguments, checkpoint);
  const Seconds spent = Clock::now() - start;

  repertoire.model = trainer.model();
  save_weights(arguments.output, to_safetensors(repertoire));
  std::filesystem::remove(checkpoint);
  std::cout << fmt::format(
      "{}: loss {:.3f} (cells {:.3f}, line {:.3f}, label {:.3f}, finished {:.3f}), {:.0f} examples/s "
      "measured\n",
      arguments.output, loss.total(), loss.cells, loss.line, loss.label, loss.finished,
      examples / spent.count());
}

template <typename Number>
Option number(const char* names, const char* help, Number& value, double least, double most) {
  return {.names = names, .help = help, .value = &value, .range = {{least, most}}};
}

}  // namespace

Command train_command() {
  const auto arguments = std::make_shared<Arguments>();
  Config& config = arguments->config;
  Recipe& recipe = arguments->recipe;
  std::vector<Option> options{
      {"EXAMPLES", "Teach these new shapes: a folder of pictures, or a Quick, Draw! .ndjson file",
       &arguments->examples.source},
      {"--name", "What to call the one shape in EXAMPLES", &arguments->examples.name},
      number("--drawings", "The most to take of each shape in EXAMPLES", arguments->examples.drawings, 1,
             kMaxLessonDrawings),
      {"-o,--output",
       "The weights file to write; else model.safetensors or, for EXAMPLES, the window's shapes",
       &arguments->output},
      number("--steps", "Batches to learn from; 0 is the usual number", arguments->steps, 0, 1e7),
      {"--seed", "Decides the first weights and the examples", &recipe.seed},
      number("--threads", "Changes the speed only; 0 is one a core", arguments->threads, 0, 256)};
  for (Option option : std::initializer_list<Option>{
           {"--shapes", "A shape library, in place of the built-in one", &arguments->shapes},
           number("--batch", "Examples in a batch", recipe.batch, 1, 65536),
           {"--layers", "The network's depth", &config.layers},
           {"--heads", "Attention heads: 1, 2, 4 or 8", &config.heads},
           {"--hidden", "The feed-forward width, a multiple of 16", &config.hidden},
           number("--muon-rate", "The peak learning rate of the layers' matrices", recipe.rates.muon, 0, 1),
           number("--adam-rate", "The peak learning rate of the other tensors", recipe.rates.adam, 0, 1),
           number("--weight-decay", "Shrinks the matrices, in step with the rates", recipe.rates.decay, 0, 1),
           number("--naming-share", "The share of passes without a hint", recipe.naming_share, 0, 1),
           number("--line-weight", "The weight of the loss for a thin overlay", recipe.loss.line, 0, 1000),
           number("--label-weight", "The weight of the name's loss", recipe.loss.label, 0, 1000),
           number("--finished-weight", "The weight of the loss for 'finished'", recipe.loss.finished, 0,
                  1000),
           number("--centring-weight", "The weight that keeps scores near zero", recipe.loss.centring, 0,
                  1000),
           number("--checkpoint-seconds", "The time between checkpoints", arguments->checkpoint_seconds, 0,
                  1e6),
           {"--restart", "Discard a checkpoint, and start afresh", &arguments->restart}}) {
    option.excludes = {"EXAMPLES"};
    options.push_back(option);
  }
  return {.name = "train",
          .summary = "Train a model on the shape library, or teach it shapes of your own",
          .shared = Shared::kModel,
          .options = options,
          .run = [arguments](const SharedOptions& shared) { train(*arguments, shared); }};
}

}  // namespace inkling::cli
