// The user's lessons on disk, a file each, and beside them the weights that have learnt them.
// The lessons are the user's work. The weights can always be made again.
#pragma once

#include <QDir>
#include <QString>

#include "core/teaching/teaching.h"

namespace inkling {

/// As a lesson is named: without outer spaces, and with accents composed, so that what looks equal is.
std::string lesson_name(const QString& typed);

/// Any number of processes may share a store. A change is atomic for each file, and throws Error.
class LessonStore {
 public:
  struct Contents {
    Lessons lessons;                    ///< Oldest first.
    ModelBundle bundle;                 ///< The shipped model, with as many of those as have been learnt.
    std::vector<std::string> problems;  ///< Why files were passed over. They are left as they are.
    /// Learning was asked for, and has been neither finished nor cancelled. Or the weights are damaged, or
    /// another release made them.
    bool due = false;

    bool learnt(const Lesson& lesson) const { return std::ranges::count(bundle.lessons, lesson) > 0; }
    bool all_learnt() const { return bundle.lessons == lessons; }
  };

  explicit LessonStore(const QString& data_folder);

  QString folder() const { return folder_.path(); }
  /// What teaching starts from.
  const ModelBundle& shipped() const { return shipped_; }

  Contents read() const;

  /// A name that is there already gains the drawings. Adds none if the label table has no room for all.
  /// Each of these changes makes learning due, if it calls for any.
  void add(const Lessons& lessons);
  void rename(const std::string& name, const std::string& new_name);
  void remove(const std::string& name);
  /// With its last drawing, the lesson goes.
  void remove_drawing(const std::string& name, const Grid& drawing);

  /// Makes learning due, which outlasts a quit or a kill.
  void request_learning();
  void cancel_learning();

  /// Stores the result of teaching, unless another process has meanwhile stored one that knows more.
  void keep(const ModelBundle& taught);
  /// Drops the weights, and keeps the lessons.
  void restore_shipped_model();

 private:
  struct File;
  class Lock;

  std::vector<File> read_files(std::vector<std::string>* problems = nullptr) const;
  static Lessons lessons_in(const std::vector<File>& files);
  void set_weights(const ModelBundle& taught) const;
  void set_due(bool due) const;
  void edit(const std::string& name, const std::function<void(Lessons&, Lessons::iterator)>& change);
  QString weights_path() const { return folder_.filePath("weights.safetensors"); }
  QString due_path() const { return folder_.filePath("learning-due"); }

  QDir folder_;
  ModelBundle shipped_;
};

}  // namespace inkling
