#include <spdlog/spdlog.h>

#include <iostream>

#include "app/cli/commands.h"
#include "app/cli/teach.h"
#include "app/state/storage/settings.h"
#include "core/error.h"

namespace inkling::cli {
namespace {

struct Arguments {
  std::string show;
  std::string rename;
  std::string to;
  std::string remove;
  int drawing = 0;
  bool learn = false;
  bool restore = false;
};

std::string name_of(const std::string& typed) { return lesson_name(QString::fromStdString(typed)); }

std::vector<Grid> drawings_of(const LessonStore& store, const std::string& name) {
  const Lessons lessons = store.read().lessons;
  const auto lesson = std::ranges::find(lessons, name, &Lesson::name);
  if (lesson == lessons.end()) throw Error("there is no taught shape '" + name + "'");
  return lesson->drawings;
}

void show(const LessonStore& store, const std::string& name) {
  int number = 0;
  for (const Grid& drawing : drawings_of(store, name))
    std::cout << "drawing " << ++number << '\n' << to_text(drawing);
}

/// With a `number` of 0, the whole lesson.
void remove(LessonStore& store, const std::string& name, int number) {
  if (number == 0) {
    store.remove(name);
    return spdlog::info("removed '{}'", name);
  }
  const std::vector<Grid> drawings = drawings_of(store, name);
  if (number > std::ssize(drawings))
    throw Error(fmt::format("'{}' has no drawing {}, only {}", name, number, drawings.size()));
  store.remove_drawing(name, drawings[number - 1]);
  spdlog::info("removed drawing {} of '{}'", number, name);
}

void manage(const Arguments& arguments) {
  if (arguments.rename.empty() != arguments.to.empty()) throw UsageError("--rename and --to go together");
  LessonStore store(Places::standard().data_folder);
  if (!arguments.show.empty()) return show(store, name_of(arguments.show));
  const LessonStore::Contents before = store.read();
  if (!arguments.rename.empty()) store.rename(name_of(arguments.rename), name_of(arguments.to));
  if (!arguments.remove.empty()) remove(store, name_of(arguments.remove), arguments.drawing);
  if (arguments.restore) store.restore_shipped_model();
  if (arguments.learn && !before.lessons.empty()) store.request_learning();
  if ((arguments.learn || !before.due) && store.read().due) learn_lessons(store);
  list_lessons(store);
  if (before.lessons.empty())
    spdlog::info("you have taught no shapes yet; their folder is {}", store.folder().toStdString());
}

}  // namespace

void add_lessons(CLI::App& app) {
  const auto arguments = std::make_shared<Arguments>();
  CLI::App& command =
      *app.add_subcommand("lessons", "List, show, rename and remove the shapes that you have taught");
  command.add_option("--rename", arguments->rename, "The shape to rename");
  command.add_option("--to", arguments->to, "Its new name");
  command.add_option("--remove", arguments->remove, "The shape to remove, with its drawings");
  command
      .add_option("--drawing", arguments->drawing, "Remove only this drawing of it, by its number in --show")
      ->check(within(1, kMaxLessonDrawings))
      ->default_str("")
      ->needs("--remove");
  command.add_flag("--learn", arguments->learn, "Learn them all again");
  command.add_flag("--restore", arguments->restore, "Go back to the shipped model, and keep the drawings")
      ->excludes("--learn");
  command.add_option("--show", arguments->show, "The shape whose drawings to print")
      ->excludes("--rename", "--remove", "--learn", "--restore");
  command.callback([arguments] { manage(*arguments); });
}

}  // namespace inkling::cli
