#include "app/state/lessons/lesson_import.h"

#include <QDir>
#include <fstream>
#include <set>

#include "app/state/files/import.h"
#include "app/state/lessons/lesson_store.h"
#include "core/error.h"
#include "core/teaching/quick_draw.h"

namespace inkling {
namespace {

bool is_quick_draw(const QFileInfo& file) {
  return QStringList{"ndjson", "jsonl", "json"}.contains(file.suffix().toLower());
}

Error refusal(const QFileInfo& file, const std::string& cause) {
  return Error("cannot use " + file.filePath().toStdString() + ": " + cause);
}

class Importer {
 public:
  explicit Importer(int drawings) : drawings_(drawings) {}

  const ImportedLessons& result() const { return result_; }

  /// Each of its tiles, frames or arrays is a drawing of `shape`. Throws Error, with the file's name.
  void take_file(const QFileInfo& file, const QString& shape) {
    if (is_quick_draw(file)) return take_quick_draw(file);
    const std::string name = lesson_name(shape);
    if (!has_room(name)) return;
    std::vector<Imported> all = read_drawings(file.filePath());
    std::erase_if(all, [](const Imported& imported) { return imported.drawing.ink.empty(); });
    if (all.empty()) throw refusal(file, "it has no ink");
    try {
      for (const Imported& imported : all) {
        if (has_room(name)) add_lesson(result_.lessons, {name, {imported.drawing.ink}});
      }
    } catch (const Error& error) {
      throw refusal(file, error.what());
    }
    const auto noted = std::ranges::find_if(all, [](const Imported& each) { return !each.note.isEmpty(); });
    if (noted != all.end()) result_.notes.push_back((file.filePath() + ": " + noted->note).toStdString());
  }

  void take_folder(const QDir& folder, bool with_inner_folders) {
    const QString shape = QFileInfo(folder.absolutePath()).fileName();
    const QDir::Filters all = QDir::Files | QDir::Dirs | QDir::System | QDir::NoDotAndDotDot;
    for (const QFileInfo& entry : folder.entryInfoList(all, QDir::Name | QDir::DirsLast)) {
      try {
        if (!entry.isReadable()) throw refusal(entry, "it cannot be read");
        if (entry.isDir()) {
          if (!with_inner_folders) throw refusal(entry, "folders within a shape's folder are not read");
          take_folder(QDir(entry.filePath()), false);
        } else if (entry.isFile() &&
                   (is_quick_draw(entry) || import_suffixes().contains(entry.suffix().toLower()))) {
          take_file(entry, shape);
        } else {
          throw refusal(entry, "it is no kind of picture, text grid or Quick, Draw! file that Inkling reads");
        }
      } catch (const Error& error) {
        result_.passed_over.emplace_back(error.what());
      }
    }
  }

 private:
  void take_quick_draw(const QFileInfo& file) {
    try {
      std::ifstream input(file.filesystemFilePath(), std::ios::binary);
      if (!input) throw Error("it cannot be opened");
      for (const Lesson& lesson : read_quick_draw(input, drawings_)) {
        const std::string name = lesson_name(QString::fromStdString(lesson.name));
        for (const Grid& drawing : lesson.drawings) {
          if (has_room(name)) add_lesson(result_.lessons, {name, {drawing}});
        }
      }
    } catch (const Error& error) {
      throw refusal(file, error.what());
    }
  }

  /// Notes the first time that a shape has none.
  bool has_room(const std::string& name) {
    const auto lesson = std::ranges::find(result_.lessons, name, &Lesson::name);
    if (lesson == result_.lessons.end() || std::ssize(lesson->drawings) < drawings_) return true;
    if (cut_short_.insert(name).second) {
      result_.notes.push_back("'" + name + "' takes only its first " + std::to_string(drawings_) +
                              " drawings");
    }
    return false;
  }

  int drawings_;
  ImportedLessons result_;
  std::set<std::string> cut_short_;
};

}  // namespace

ImportedLessons import_lessons(const QString& path, int drawings) {
  const QFileInfo source(path);
  Importer importer(drawings);
  source.isDir() ? importer.take_folder(QDir(path), true)
                 : importer.take_file(source, source.completeBaseName());
  const ImportedLessons& imported = importer.result();
  if (imported.lessons.empty()) {
    throw Error("there is no picture, text grid or Quick, Draw! file to learn from in " + path.toStdString() +
                (imported.passed_over.empty() ? "" : "; " + imported.passed_over.front()));
  }
  return imported;
}

}  // namespace inkling
