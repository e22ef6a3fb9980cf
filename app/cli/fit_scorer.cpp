#include "app/cli/commands.h"
#include "app/cli/progress_bar.h"
#include "app/state/files/disk.h"
#include "core/completer/scorer_fit.h"

namespace inkling::cli {
namespace {

struct Arguments {
  std::string output;
  ScorerRecipe recipe;
};

void fit(const Arguments& arguments, const SharedOptions& shared) {
  const ModelBundle bundle = shared.load_bundle();
  const auto backend = shared.create_backend(std::make_shared<Model>(bundle.model));
  ProgressBar progress(0, arguments.recipe.drawings);
  const Scorer scorer = fit_scorer(bundle.library(), *backend, arguments.recipe, [&](int done) {
    progress.show(done, "completing the sampler's drawings");
  });
  write_atomically(QString::fromStdString(arguments.output), QByteArray::fromStdString(to_bytes(scorer)));
}

}  // namespace

void add_fit_scorer(CLI::App& app, SharedOptions& shared) {
  const auto arguments = std::make_shared<Arguments>();
  CLI::App& command =
      *app.add_subcommand("fit-scorer", "Fit the score that ranks suggestions, for the next build");
  command.add_option("-o,--output", arguments->output, "The file to write")->required();
  command
      .add_option("--drawings", arguments->recipe.drawings, "How many of the sampler's drawings to complete")
      ->check(within(1, 1'000'000));
  command.add_option("--epochs", arguments->recipe.epochs, "How many times to learn from each")
      ->check(within(1, 100));
  command.add_option("--seed", arguments->recipe.seed, "Chooses the drawings and the first weights");
  shared.add_model(command);
  command.callback([arguments, &shared] { fit(*arguments, shared); });
}

}  // namespace inkling::cli
