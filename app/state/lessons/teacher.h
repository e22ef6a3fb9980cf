// Keeps a session's model in step with the user's lessons, and learns new ones in the background.
#pragma once

#include <QFileSystemWatcher>
#include <QObject>
#include <thread>

#include "app/state/lessons/lesson_store.h"
#include "app/state/session/session.h"

namespace inkling {

class Teacher : public QObject {
  Q_OBJECT

 public:
  /// Gives the session what was learnt before. Lessons that an earlier release learnt are learnt again.
  Teacher(Session& session, const QString& data_folder, TeachingOptions options = {},
          QObject* parent = nullptr);

  /// Lessons build on the shipped model. A session that began with another keeps it, and cannot be taught.
  bool available() const { return available_; }
  const LessonStore::Contents& contents() const { return contents_; }
  bool busy() const { return thread_.joinable(); }

  /// These throw Error. A lesson is safe on disk before its learning starts.
  void teach(const Lesson& lesson);
  void rename(const std::string& name, const std::string& new_name);
  void remove(const std::string& name);
  void restore_shipped_model();

  /// Learns all the lessons, in place of any learning under way.
  void learn();
  void cancel();

 Q_SIGNALS:
  /// The contents, or busy().
  void changed();
  void progressed(int percent);
  /// With the names of the shapes that the session's model has gained.
  void learnt(const QStringList& names);
  void failed(const QString& message);

 private:
  void reload();
  void work(const std::stop_token& stop, const Lessons& lessons);
  void finish(const ModelBundle& taught);

  Session& session_;
  TeachingOptions options_;
  LessonStore store_;
  bool available_;
  LessonStore::Contents contents_;
  QFileSystemWatcher watcher_;  ///< For what other windows and inkling-cli change.
  std::jthread thread_;         ///< Last, so that it stops before what it uses goes.
};

}  // namespace inkling
