#include "app/cli/commands.h"
#include "app/cli/teach.h"
#include "app/state/storage/settings.h"
#include "core/error.h"

namespace inkling::cli {
namespace {

struct Arguments {
  std::string rename;
  std::string to;
  std::string remove;
  bool learn = false;
  bool restore = false;
};

void manage(const Arguments& arguments) {
  if (arguments.rename.empty() != arguments.to.empty()) throw UsageError("--rename and --to go together");
  const auto name = [](const std::string& typed) { return lesson_name(QString::fromStdString(typed)); };
  LessonStore store(Places::standard().data_folder);
  if (!arguments.rename.empty()) store.rename(name(arguments.rename), name(arguments.to));
  if (!arguments.remove.empty()) store.remove(name(arguments.remove));
  if (arguments.restore) store.restore_shipped_model();
  if (arguments.learn) learn_lessons(store);
  list_lessons(store);
}

}  // namespace

void add_lessons(CLI::App& app) {
  const auto arguments = std::make_shared<Arguments>();
  CLI::App& command =
      *app.add_subcommand("lessons", "List, rename and remove the shapes that you have taught");
  command.add_option("--rename", arguments->rename, "The shape to rename");
  command.add_option("--to", arguments->to, "Its new name");
  command.add_option("--remove", arguments->remove, "The shape to remove, with its drawings");
  command.add_flag("--learn", arguments->learn, "Learn them all again");
  command.add_flag("--restore", arguments->restore, "Go back to the shipped model, and keep the drawings")
      ->excludes("--learn");
  command.callback([arguments] { manage(*arguments); });
}

}  // namespace inkling::cli
