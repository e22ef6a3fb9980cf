#include "app/state/lessons/teacher.h"

#include "core/error.h"

namespace inkling {
namespace {

/// One change to the store touches its folder several times. This makes one reload of them.
constexpr std::chrono::milliseconds kReloadDelay{50};

constexpr auto kNotLearnt = "your shapes could not be learnt: ";

}  // namespace

Teacher::Teacher(Session& session, const QString& data_folder, TeachingOptions options, QObject* parent)
    : QObject(parent),
      session_(session),
      options_(std::move(options)),
      store_(data_folder),
      available_(*session.options().model == store_.shipped().model),
      contents_{.lessons = {}, .bundle = store_.shipped(), .problems = {}},
      worker_(
          "teacher",
          [this](const QString& message) {
            Q_EMIT changed();
            Q_EMIT failed(kNotLearnt + message);
          },
          Worker::Priority::kLow) {
  if (!available_) return;
  reload_timer_.setSingleShot(true);
  reload_timer_.setInterval(kReloadDelay);
  if (QDir().mkpath(store_.folder())) watcher_.addPath(store_.folder());
  connect(&watcher_, &QFileSystemWatcher::directoryChanged, &reload_timer_, qOverload<>(&QTimer::start));
  connect(&reload_timer_, &QTimer::timeout, this, &Teacher::reload);
  follow_store(false);
}

void Teacher::teach(const Lesson& lesson) {
  store_.add({lesson});
  follow_store(true);
}

void Teacher::rename(const std::string& name, const std::string& new_name) {
  store_.rename(name, new_name);
  follow_store(false);
}

void Teacher::remove(const std::string& name) {
  store_.remove(name);
  follow_store(false);
}

void Teacher::remove_drawing(const std::string& name, const Grid& drawing) {
  store_.remove_drawing(name, drawing);
  follow_store(true);
}

void Teacher::restore_shipped_model() {
  store_.restore_shipped_model();
  follow_store(false);
}

void Teacher::learn() {
  attempt(kNotLearnt, [this] {
    store_.request_learning();
    follow_store(true);
  });
}

void Teacher::cancel() {
  if (!busy()) return;
  worker_.cancel();
  Q_EMIT changed();
  attempt("learning will go on at the next start: ", [this] { store_.cancel_learning(); });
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

void Teacher::follow_store(bool restart) {
  reload();
  if (restart || !contents_.due) worker_.cancel();
  if (contents_.due && !busy()) start();
  Q_EMIT changed();
}

void Teacher::start() {
  const auto work = [this, lessons = contents_.lessons](const Job& job) {
    TeachingOptions options = options_;
    options.on_step = [&](int done, int steps) {
      const int percent = 100 * done / steps;
      if (percent > 100 * (done - 1) / steps) job.post([this, percent] { Q_EMIT progressed(percent); });
      return !job.cancelled();
    };
    return inkling::teach(store_.shipped(), lessons, options);
  };
  worker_.submit(work, [this](const std::optional<ModelBundle>& taught) {
    if (taught) attempt(kNotLearnt, [&] { finish(*taught); });
  });
  Q_EMIT progressed(0);
}

void Teacher::finish(const ModelBundle& taught) {
  const LessonStore::Contents before = contents_;
  store_.keep(taught);
  reload();
  if (contents_.due && contents_.lessons != taught.lessons) start();  // They changed while it learnt.
  QStringList names;
  for (const Lesson& lesson : contents_.lessons) {
    if (contents_.learnt(lesson) && !before.learnt(lesson)) names += QString::fromStdString(lesson.name);
  }
  Q_EMIT changed();
  if (!names.empty()) Q_EMIT learnt(names);
}

void Teacher::attempt(const QString& what, const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    Q_EMIT changed();
    Q_EMIT failed(what + error.what());
  }
}

}  // namespace inkling
