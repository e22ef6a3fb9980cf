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

Command lessons_command() {
  const auto arguments = std::make_shared<Arguments>();
  return {.name = "lessons",
          .summary = "List, rename and remove the shapes that you have taught",
          .options = {{"--rename", "The shape to rename", &arguments->rename},
                      {"--to", "Its new name", &arguments->to},
                      {"--remove", "The shape to remove, with its drawings", &arguments->remove},
                      {"--learn", "Learn them all again", &arguments->learn},
                      {.names = "--restore",
                       .help = "Go back to the shipped model, and keep the drawings",
                       .value = &arguments->restore,
                       .excludes = {"--learn"}}},
          .run = [arguments](const SharedOptions& /*shared*/) { manage(*arguments); }};
}

}  // namespace inkling::cli
