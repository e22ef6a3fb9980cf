// Keeps a session's model in step with the user's lessons, and learns new ones in the background.
#pragma once

#include <QFileSystemWatcher>
#include <QObject>
#include <QTimer>
#include <functional>

#include "app/state/lessons/lesson_store.h"
#include "app/state/session/session.h"
#include "app/state/worker/worker.h"

namespace inkling {

class Teacher : public QObject {
  Q_OBJECT

 public:
  /// Gives the session what was learnt before, and starts any learning that is due.
  Teacher(Session& session, const QString& data_folder, TeachingOptions options = {},
          QObject* parent = nullptr);

  /// Lessons build on the shipped model. A session that began with another keeps it, and cannot be taught.
  bool available() const { return available_; }
  const LessonStore::Contents& contents() const { return contents_; }
  bool busy() const { return worker_.busy(); }

  /// These throw Error. A lesson is safe on disk before its learning starts.
  void teach(const Lesson& lesson);
  void rename(const std::string& name, const std::string& new_name);
  void remove(const std::string& name);
  void remove_drawing(const std::string& name, const Grid& drawing);
  void restore_shipped_model();

  /// Learns all the lessons, in place of any learning under way.
  void learn();
  /// Unlike quitting, this also keeps the next start from learning.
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
  /// After a change to the store. Learning that is under way starts again only with `restart`.
  void follow_store(bool restart);
  void start();
  void finish(const ModelBundle& taught);
  /// For what no caller could catch: tells of an Error through failed().
  void attempt(const QString& what, const std::function<void()>& action);

  Session& session_;
  TeachingOptions options_;
  LessonStore store_;
  bool available_;
  LessonStore::Contents contents_;
  QFileSystemWatcher watcher_;  ///< For what other windows and inkling-cli change.
  QTimer reload_timer_;
  Worker worker_;
};

}  // namespace inkling
