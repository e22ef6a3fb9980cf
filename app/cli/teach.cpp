#include "app/cli/teach.h"

#include <spdlog/spdlog.h>

#include <QSaveFile>
#include <iostream>

#include "app/cli/progress_bar.h"
#include "app/state/files/disk.h"
#include "app/state/lessons/lesson_import.h"
#include "app/state/storage/settings.h"
#include "core/error.h"

namespace inkling::cli {
namespace {

ModelBundle teach_with_progress(const ModelBundle& base, const Lessons& lessons, TeachingOptions options) {
  std::optional<ProgressBar> bar;
  options.on_step = [&](int done, int steps) {
    if (!bar) bar.emplace(0, steps);
    bar->show(done, "learning");
    return true;
  };
  return teach(base, lessons, options).value_or(base);
}

void print(const Lesson& lesson, bool learnt) {
  std::cout << fmt::format("{}: {} drawing{}{}\n", lesson.name, lesson.drawings.size(),
                           lesson.drawings.size() == 1 ? "" : "s", learnt ? "" : ", not learnt");
}

Lessons read_examples(const Examples& examples) {
  Lessons lessons = import_lessons(QString::fromStdString(examples.source), examples.drawings,
                                   [](const QString& path, const QString& note) {
                                     spdlog::info("{}: {}", path.toStdString(), note.toStdString());
                                   });
  if (examples.name.empty()) return lessons;
  if (lessons.size() > 1)
    throw Error(fmt::format("--name names one shape, and {} holds {}", examples.source, lessons.size()));
  lessons.front().name = lesson_name(QString::fromStdString(examples.name));
  return lessons;
}

}  // namespace

void teach_examples(const Examples& examples, const TeachingOptions& options, const std::string& output,
                    const SharedOptions& shared) {
  const Lessons lessons = read_examples(examples);
  if (output.empty()) {
    if (!shared.model.empty())
      throw UsageError("the window's shapes build on the shipped model, so --model needs --output");
    LessonStore store(Places::standard().data_folder);
    store.add(lessons);
    learn_lessons(store, options);
    list_lessons(store);
    spdlog::info("the window has these shapes now, and so has `--model taught`");
    return;
  }
  if (QSaveFile trial(QString::fromStdString(output)); !trial.open(QIODevice::WriteOnly)) {
    throw Error("cannot save " + output + ": " + trial.errorString().toStdString());
  }
  const ModelBundle taught = teach_with_progress(shared.load_bundle(), lessons, options);
  save_weights(output, to_safetensors(taught));
  for (const Lesson& lesson : taught.lessons) print(lesson, true);
}

void learn_lessons(LessonStore& store, const TeachingOptions& options) {
  const Lessons lessons = store.read().lessons;
  if (!lessons.empty()) store.keep(teach_with_progress(store.shipped(), lessons, options));
}

void list_lessons(const LessonStore& store) {
  const LessonStore::Contents contents = store.read();
  for (const std::string& problem : contents.problems) spdlog::warn(problem);
  for (const Lesson& lesson : contents.lessons) print(lesson, contents.learnt(lesson));
  if (contents.lessons.empty()) spdlog::info("there is no taught shape in {}", store.folder().toStdString());
}

void save_weights(const std::string& path, const Safetensors& file) {
  write_atomically(QString::fromStdString(path), QByteArray::fromStdString(to_bytes(file)));
}

}  // namespace inkling::cli
