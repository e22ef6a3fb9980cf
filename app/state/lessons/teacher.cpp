#include "app/state/lessons/teacher.h"

#include "core/error.h"

#ifdef __linux__
#include <unistd.h>
#endif

namespace inkling {
namespace {

/// Lets drawing go first. On Linux this holds for the calling thread alone, and for those that it starts.
void give_way() {
#ifdef __linux__
  [[maybe_unused]] const int niceness = nice(5);
#endif
}

}  // namespace

Teacher::Teacher(Session& session, const QString& data_folder, TeachingOptions options, QObject* parent)
    : QObject(parent),
      session_(session),
      options_(std::move(options)),
      store_(data_folder),
      available_(*session.options().model == store_.shipped().model),
      contents_{.lessons = {}, .bundle = store_.shipped(), .problems = {}} {
  if (!available_) return;
  if (QDir().mkpath(store_.folder())) watcher_.addPath(store_.folder());
  connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &Teacher::reload);
  reload();
  if (contents_.outdated) learn();
}

void Teacher::teach(const Lesson& lesson) {
  store_.add({lesson});
  learn();
}

void Teacher::rename(const std::string& name, const std::string& new_name) {
  const bool all_learnt = contents_.all_learnt();
  store_.rename(name, new_name);
  reload();
  if (all_learnt && !contents_.all_learnt()) learn();  // To or from the name of a shipped shape.
}

void Teacher::remove(const std::string& name) {
  store_.remove(name);
  reload();
  if (contents_.all_learnt()) cancel();
}

void Teacher::restore_shipped_model() {
  cancel();
  store_.restore_shipped_model();
  reload();
}

void Teacher::learn() {
  cancel();
  reload();
  if (contents_.all_learnt()) return;
  thread_ =
      std::jthread([this, lessons = contents_.lessons](const std::stop_token& stop) { work(stop, lessons); });
  Q_EMIT progressed(0);
  Q_EMIT changed();
}

void Teacher::cancel() {
  if (!busy()) return;
  thread_.request_stop();
  thread_.join();
  Q_EMIT changed();
}

void Teacher::reload() {
  LessonStore::Contents contents = store_.read();
  const bool other_model = contents.bundle != contents_.bundle;
  const bool other_list = contents.lessons != contents_.lessons || contents.problems != contents_.problems;
  contents_ = std::move(contents);
  if (other_model) {
    session_.set_model(std::make_shared<Model>(contents_.bundle.model),
                       std::make_shared<Library>(contents_.bundle.library()));
  }
  if (other_model || other_list) Q_EMIT changed();
}

/// Runs on the thread.
void Teacher::work(const std::stop_token& stop, const Lessons& lessons) {
  // What a cancelled run has left in the queue must not be taken for news of the next.
  const auto post = [&](const auto& action) {
    QMetaObject::invokeMethod(
        this,
        [stop, action] {
          if (!stop.stop_requested()) action();
        },
        Qt::QueuedConnection);
  };
  give_way();
  TeachingOptions options = options_;
  options.on_step = [&](int done, int steps) {
    const int percent = 100 * done / steps;
    if (percent > 100 * (done - 1) / steps) post([this, percent] { Q_EMIT progressed(percent); });
    return !stop.stop_requested();
  };
  try {
    if (auto taught = inkling::teach(store_.shipped(), lessons, options)) {
      post([this, taught = std::move(*taught)] { finish(taught); });
    }
  } catch (const std::exception& error) {
    post([this, message = QString(error.what())] {
      cancel();
      Q_EMIT failed(message);
    });
  }
}

void Teacher::finish(const ModelBundle& taught) {
  const LessonStore::Contents before = contents_;
  try {
    store_.keep(taught);
  } catch (const Error& error) {
    cancel();
    Q_EMIT failed(error.what());
    return;
  }
  reload();
  cancel();
  QStringList names;
  for (const Lesson& lesson : contents_.lessons) {
    if (contents_.learnt(lesson) && !before.learnt(lesson)) names += QString::fromStdString(lesson.name);
  }
  if (!names.empty()) Q_EMIT learnt(names);
}

}  // namespace inkling
