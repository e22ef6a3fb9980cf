#include "app/cli/teach.h"

#include <spdlog/spdlog.h>

#include <QSaveFile>
#include <csignal>
#include <iostream>

#include "app/cli/interruption.h"
#include "app/cli/progress_bar.h"
#include "app/state/files/disk.h"
#include "app/state/lessons/lesson_import.h"
#include "app/state/storage/settings.h"
#include "core/error.h"

namespace inkling::cli {
namespace {

/// Nothing, if it was interrupted.
std::optional<ModelBundle> teach_with_progress(const ModelBundle& base, const Lessons& lessons,
                                               TeachingOptions options) {
  std::optional<ProgressBar> bar;
  options.on_step = [&](int done, int steps) {
    if (!bar) bar.emplace(0, steps);
    bar->show(done, "learning");
    return !Interruption::requested();
  };
  return teach(base, lessons, options);
}

/// False, if it was interrupted.
bool learn_all(LessonStore& store, const TeachingOptions& options) {
  const auto taught = teach_with_progress(store.shipped(), store.read().lessons, options);
  if (taught) store.keep(*taught);
  return taught.has_value();
}

void print(const Lesson& lesson, std::string_view state = {}) {
  std::cout << fmt::format("{}: {} drawing{}{}\n", lesson.name, lesson.drawings.size(),
                           lesson.drawings.size() == 1 ? "" : "s", state);
}

Lessons read_examples(const Examples& examples) {
  auto [lessons, passed_over, notes] =
      import_lessons(QString::fromStdString(examples.source), examples.drawings);
  if (!examples.name.empty()) {
    if (lessons.size() > 1)
      throw Error(fmt::format("--name names one shape, and {} holds {}", examples.source, lessons.size()));
    lessons = {{lesson_name(QString::fromStdString(examples.name)), lessons.front().drawings}};
  }
  for (const std::string& note : notes) spdlog::info(note);
  for (const std::string& problem : passed_over) spdlog::warn("{} (passed over)", problem);
  return lessons;
}

}  // namespace

void teach_examples(const Examples& examples, const TeachingOptions& options, const std::string& output,
                    const SharedOptions& shared) {
  if (output.empty()) {
    if (!shared.model.empty())
      throw UsageError("the window's shapes build on the shipped model, so --model needs --output");
    LessonStore store(Places::standard().data_folder);
    store.add(read_examples(examples));
    learn_lessons(store, options);
    list_lessons(store);
    spdlog::info("the window has these shapes now, and so has `--model taught`");
    return;
  }
  if (QSaveFile trial(QString::fromStdString(output)); !trial.open(QIODevice::WriteOnly)) {
    throw Error("cannot save " + output + ": " + trial.errorString().toStdString());
  }
  const ModelBundle base = shared.load_bundle();
  const ModelBundle taught = teach_with_progress(base, read_examples(examples), options).value_or(base);
  save_weights(output, weights_file(taught));
  for (const Lesson& lesson : taught.lessons) print(lesson);
}

void learn_lessons(LessonStore& store, const TeachingOptions& options) {
  const Interruption ctrl_c{SIGINT};
  if (learn_all(store, options)) return;
  store.cancel_learning();
  throw Error("learning is cancelled; the drawings are kept, for `inkling-cli lessons --learn`");
}

ModelBundle taught_bundle() {
  LessonStore store(Places::standard().data_folder);
  LessonStore::Contents contents = store.read();
  if (contents.due) {
    spdlog::info("learning your shapes first");
    learn_all(store, {});
    contents = store.read();
  }
  for (const std::string& problem : contents.problems) spdlog::warn(problem);
  if (!contents.all_learnt())
    spdlog::warn("some of your shapes are not learnt; run `inkling-cli lessons --learn`");
  return contents.bundle;
}

void list_lessons(const LessonStore& store) {
  const LessonStore::Contents contents = store.read();
  for (const std::string& problem : contents.problems) spdlog::warn(problem);
  const std::string_view unlearnt = contents.due ? ", not learnt yet" : ", not learnt";
  for (const Lesson& lesson : contents.lessons) print(lesson, contents.learnt(lesson) ? "" : unlearnt);
  if (contents.due)
    spdlog::info("learning goes on when the window starts, or with `--model taught` or `lessons --learn`");
}

void save_weights(const std::string& path, const std::string& bytes) {
  write_atomically(QString::fromStdString(path), QByteArray::fromStdString(bytes));
}

}  // namespace inkling::cli
