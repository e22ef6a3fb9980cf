#include <spdlog/spdlog.h>

#include <csignal>
#include <filesystem>
#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "app/cli/progress_bar.h"
#include "app/cli/teach.h"
#include "app/state/files/disk.h"
#include "core/error.h"
#include "core/training/trainer.h"

namespace inkling::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<float>;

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

/// The weights to start from, with the library that they are to learn.
ModelBundle starting_point(const Arguments& arguments, const SharedOptions& shared) {
  std::string shapes;
  Library library = shipped_library();
  try {
    if (!arguments.shapes.empty()) {
      shapes = QString::fromUtf8(read_bytes(QString::fromStdString(arguments.shapes))).toStdString();
      library = parse_library(shapes);
    }
  } catch (const Error& error) {
    throw Error(arguments.shapes + ": " + error.what());
  }
  for (const char* size : {"--layers", "--heads", "--hidden"}) {
    if (!shared.model.empty() && shared.given(size))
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
  const Interruption interruption{SIGINT, SIGTERM};
  ProgressBar bar(trainer.steps_done(), arguments.recipe.steps);
  Loss loss;
  Clock::time_point saved = Clock::now();
  for (int count = 1; !trainer.done(); ++count) {
    const double share = std::max(0.01, 1.0 / count);
    loss = loss * (1 - share) + trainer.step() * share;
    bar.show(trainer.steps_done(), fmt::format("step {}  loss {:.2f}", trainer.steps_done(), loss.total()));
    const bool stopping = Interruption::requested();
    if (stopping || Clock::now() - saved >= Seconds(arguments.checkpoint_seconds)) {
      save_weights(checkpoint, to_bytes(trainer.checkpoint()));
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

  ModelBundle bundle = starting_point(arguments, shared);
  const Sampler sampler(bundle.library());
  Trainer trainer(
      bundle.model, [&](Random& random) { return sampler.sample(random); }, arguments.recipe,
      arguments.threads);
  const std::string checkpoint = arguments.output + ".checkpoint";
  if (!arguments.restart && std::filesystem::exists(checkpoint)) resume(trainer, checkpoint);
  save_weights(checkpoint,
               to_bytes(trainer.checkpoint()));  // If saving fails, better now than after the work.

  const double examples =
      static_cast<double>(arguments.recipe.steps - trainer.steps_done()) * arguments.recipe.batch;
  const Clock::time_point start = Clock::now();
  const Loss loss = run_steps(trainer, arguments, checkpoint);
  const Seconds spent = Clock::now() - start;

  bundle.model = trainer.model();
  save_weights(arguments.output, weights_file(bundle));
  std::filesystem::remove(checkpoint);
  std::cout << fmt::format(
      "{}: loss {:.3f} (cells {:.3f}, line {:.3f}, label {:.3f}, finished {:.3f}), {:.0f} examples/s "
      "measured\n",
      arguments.output, loss.total(), loss.cells, loss.line, loss.label, loss.finished,
      examples / spent.count());
}

/// The options of a training from the shape library, which teaching from EXAMPLES does not take.
void add_library_options(CLI::App& command, Arguments& arguments) {
  const auto add = [&](const char* name, auto& value, const char* help) {
    return command.add_option(name, value, help)->excludes("EXAMPLES");
  };
  Recipe& recipe = arguments.recipe;
  add("--shapes", arguments.shapes, "A shape library, in place of the built-in one");
  add("--batch", recipe.batch, "Examples in a batch")->check(within(1, 65536));
  add("--layers", arguments.config.layers, "The network's depth");
  add("--heads", arguments.config.heads, "Attention heads: 1, 2, 4 or 8");
  add("--hidden", arguments.config.hidden, "The feed-forward width, a multiple of 16");
  add("--muon-rate", recipe.rates.muon, "The peak learning rate of the layers' matrices")
      ->check(within(0, 1));
  add("--adam-rate", recipe.rates.adam, "The peak learning rate of the other tensors")->check(within(0, 1));
  add("--weight-decay", recipe.rates.decay, "Shrinks the matrices, in step with the rates")
      ->check(within(0, 1));
  add("--naming-share", recipe.naming_share, "The share of passes without a hint")->check(within(0, 1));
  add("--line-weight", recipe.loss.line, "The weight of the loss for a thin overlay")->check(within(0, 1000));
  add("--label-weight", recipe.loss.label, "The weight of the name's loss")->check(within(0, 1000));
  add("--finished-weight", recipe.loss.finished, "The weight of the loss for 'finished'")
      ->check(within(0, 1000));
  add("--centring-weight", recipe.loss.centring, "The weight that keeps scores near zero")
      ->check(within(0, 1000));
  add("--checkpoint-seconds", arguments.checkpoint_seconds, "The time between checkpoints")
      ->check(within(0, 1e6));
  command.add_flag("--restart", arguments.restart, "Discard a checkpoint, and start afresh")
      ->excludes("EXAMPLES");
}

}  // namespace

void add_train(CLI::App& app, SharedOptions& shared) {
  const auto arguments = std::make_shared<Arguments>();
  Examples& examples = arguments->examples;
  CLI::App& command =
      *app.add_subcommand("train", "Train a model on the shape library, or teach it shapes of your own");
  command.add_option("EXAMPLES", examples.source,
                     "Teach these new shapes: a folder of pictures, or a Quick, Draw! .ndjson file");
  command.add_option("--name", examples.name, "What to call the one shape in EXAMPLES");
  command.add_option("--drawings", examples.drawings, "The most to take of each shape in EXAMPLES")
      ->check(within(1, kMaxLessonDrawings));
  command.add_option(
      "-o,--output", arguments->output,
      "The weights file to write; else model.safetensors or, for EXAMPLES, the window's shapes");
  command.add_option("--steps", arguments->steps, "Batches to learn from; 0 is the usual number")
      ->check(within(0, 1e7));
  command.add_option("--seed", arguments->recipe.seed, "Decides the first weights and the examples");
  command.add_option("--threads", arguments->threads, "Changes the speed only; 0 is one a core")
      ->check(within(0, 256));
  add_library_options(command, *arguments);
  shared.add_model(command);
  command.callback([arguments, &shared] { train(*arguments, shared); });
}

}  // namespace inkling::cli
