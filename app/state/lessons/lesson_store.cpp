#include "app/state/lessons/lesson_store.h"

#include <QDateTime>
#include <QLockFile>

#include "app/state/files/disk.h"
#include "core/error.h"

namespace inkling {
namespace {

using namespace std::chrono_literals;

void remove_file(const QString& path) {
  if (QFile file(path); file.exists() && !file.remove()) {
    throw Error("cannot remove " + path.toStdString() + ": " + file.errorString().toStdString());
  }
}

void write_lessons(const QString& path, const Lessons& lessons) {
  lessons.empty() ? remove_file(path) : write_atomically(path, QByteArray::fromStdString(to_text(lessons)));
}

/// By the time, so that names sort by age. A shape's own name could mean anything to a file system.
QString unused_path(const QDir& folder) {
  for (QDateTime time = QDateTime::currentDateTimeUtc();; time = time.addMSecs(1)) {
    QString path = folder.filePath(time.toString("yyyyMMdd-HHmmss-zzz") + ".json");
    if (!QFile::exists(path)) return path;
  }
}

}  // namespace

std::string lesson_name(const QString& typed) {
  return typed.simplified().normalized(QString::NormalizationForm_C).toStdString();
}

struct LessonStore::File {
  QString path;
  Lessons lessons;
};

/// Held from reading the store to writing it, so that no process undoes another's change.
class LessonStore::Lock {
 public:
  explicit Lock(const QDir& folder) : file_(folder.filePath("lock")) {
    // A kill can leave the file empty, and then only its age shows that nobody holds it.
    file_.setStaleLockTime(1s);
    // Qt clears a stale lock under a second one, which a kill can leave too, and which it trusts for 30 s.
    QLockFile(file_.fileName() + ".rmlock").removeStaleLockFile();
    if (folder.mkpath(".") && file_.tryLock(5s)) return;
    const bool busy = file_.error() == QLockFile::LockFailedError;
    throw Error(folder.path().toStdString() +
                (busy ? " is in use by another Inkling; try again" : " cannot be written to"));
  }

 private:
  QLockFile file_;
};

LessonStore::LessonStore(const QString& data_folder)
    : folder_(data_folder + "/lessons"), shipped_(shipped_bundle()) {}

std::vector<LessonStore::File> LessonStore::read_files(std::vector<std::string>* problems) const {
  std::vector<File> files;
  Lessons all;
  for (const QFileInfo& entry : QDir(folder_.path()).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
    try {
      File file{entry.filePath(), parse_lessons(read_bytes(entry.filePath()).toStdString())};
      Lessons joined = all;
      for (const Lesson& lesson : file.lessons) add_lesson(joined, lesson);
      all = std::move(joined);
      files.push_back(std::move(file));
    } catch (const Error& error) {
      if (problems != nullptr)
        problems->push_back("cannot read " + entry.filePath().toStdString() + ": " + error.what());
    }
  }
  return files;
}

Lessons LessonStore::lessons_in(const std::vector<File>& files) {
  Lessons lessons;
  for (const File& file : files) {
    for (const Lesson& lesson : file.lessons) add_lesson(lessons, lesson);
  }
  return lessons;
}

LessonStore::Contents LessonStore::read() const {
  Contents contents{.lessons = {}, .bundle = shipped_, .problems = {}};
  contents.lessons = lessons_in(read_files(&contents.problems));
  if (contents.lessons.empty()) return contents;
  contents.due = QFile::exists(due_path());
  try {
    const ModelBundle taught = load_bundle(QFileInfo(weights_path()).filesystemFilePath());
    if (!builds_on(taught, shipped_.model)) contents.due = true;
    contents.bundle = recall(shipped_, taught, contents.lessons);
  } catch (const Error&) {
    if (QFile::exists(weights_path())) contents.due = true;
  }
  return contents;
}

void LessonStore::add(const Lessons& lessons) {
  const Lock lock(folder_);
  std::vector<File> files = read_files();
  Lessons all = lessons_in(files);
  for (const Lesson& lesson : lessons) add_lesson(all, lesson);
  check_room(shipped_.model, all);

  set_due(true);
  for (const Lesson& lesson : lessons) {
    const auto has_it = [&](const File& file) {
      return std::ranges::count(file.lessons, lesson.name, &Lesson::name) > 0;
    };
    const auto found = std::ranges::find_if(files, has_it);
    File& file = found != files.end() ? *found : files.emplace_back(File{unused_path(folder_), {}});
    add_lesson(file.lessons,
               {lesson.name, lesson.drawings, std::ranges::find(all, lesson.name, &Lesson::name)->id});
    write_lessons(file.path, file.lessons);
  }
}

/// Changes the lesson in each file that has a part of it. A file that was copied in may hold several.
void LessonStore::edit(const std::string& name,
                       const std::function<void(Lessons&, Lessons::iterator)>& change) {
  bool found = false;
  for (File& file : read_files()) {
    const auto lesson = std::ranges::find(file.lessons, name, &Lesson::name);
    if (lesson == file.lessons.end()) continue;
    change(file.lessons, lesson);
    write_lessons(file.path, file.lessons);
    found = true;
  }
  if (!found) throw Error("there is no taught shape '" + name + "'");
}

void LessonStore::rename(const std::string& name, const std::string& new_name) {
  check_name(new_name);
  const Lock lock(folder_);
  const Contents before = read();
  Lessons all = before.lessons;
  bool learnt = false;
  for (Lesson& lesson : all) {
    if (lesson.name == name) {
      learnt = before.learnt(lesson);
      lesson.name = new_name;
    } else if (lesson.name == new_name) {
      throw Error("there is a taught shape '" + new_name + "' already");
    }
  }
  check_room(shipped_.model, all);
  // A shipped shape's label cannot follow a rename.
  if (learnt && (shipped_.model.label_of(name) || shipped_.model.label_of(new_name))) set_due(true);
  edit(name, [&](Lessons& /*lessons*/, Lessons::iterator lesson) { lesson->name = new_name; });
}

void LessonStore::remove(const std::string& name) {
  const Lock lock(folder_);
  edit(name, [](Lessons& lessons, Lessons::iterator lesson) { lessons.erase(lesson); });
  const Contents contents = read();
  set_due(contents.due && !contents.all_learnt());
  set_weights(contents.bundle);  // They carry a copy of each lesson.
}

void LessonStore::remove_drawing(const std::string& name, const Grid& drawing) {
  const Lock lock(folder_);
  const Contents before = read();
  edit(name, [&](Lessons& lessons, Lessons::iterator lesson) {
    std::erase(lesson->drawings, drawing);
    if (lesson->drawings.empty()) lessons.erase(lesson);
  });
  // Suggestions lose the drawing at once, but the network knows it until it has learnt the lesson again.
  const Contents contents = read();
  const bool relearn = contents.bundle.lessons != before.bundle.lessons &&
                       std::ranges::count(contents.lessons, name, &Lesson::name) > 0;
  set_due(relearn || contents.due);
  set_weights(contents.bundle);
}

void LessonStore::request_learning() {
  const Lock lock(folder_);
  set_due(true);
}

void LessonStore::cancel_learning() {
  const Lock lock(folder_);
  set_weights(read().bundle);  // Drops those that cannot be used, which would make learning due again.
  set_due(false);
}

void LessonStore::keep(const ModelBundle& taught) {
  const Lock lock(folder_);
  const auto drawings = [](const Lessons& lessons) {
    std::size_t count = 0;
    for (const Lesson& lesson : lessons) count += lesson.drawings.size();
    return count;
  };
  const Contents contents = read();
  const ModelBundle usable = recall(shipped_, taught, contents.lessons);
  if (drawings(usable.lessons) >= drawings(contents.bundle.lessons)) set_weights(usable);
  if (usable.lessons == contents.lessons) set_due(false);
}

void LessonStore::restore_shipped_model() {
  const Lock lock(folder_);
  set_due(false);
  set_weights(shipped_);
}

void LessonStore::set_weights(const ModelBundle& taught) const {
  if (taught.lessons.empty()) return remove_file(weights_path());
  write_atomically(weights_path(), QByteArray::fromStdString(weights_file(taught)));
}

void LessonStore::set_due(bool due) const {
  due ? write_atomically(due_path(), {}) : remove_file(due_path());
}

}  // namespace inkling
