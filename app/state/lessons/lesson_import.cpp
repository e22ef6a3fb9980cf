#include "app/state/lessons/lesson_import.h"

#include <QDir>
#include <fstream>

#include "app/state/files/import.h"
#include "app/state/lessons/lesson_store.h"
#include "core/error.h"
#include "core/teaching/quick_draw.h"

namespace inkling {
namespace {

Lessons from_quick_draw(const QFileInfo& file, int drawings) {
  try {
    std::ifstream input(file.filesystemFilePath(), std::ios::binary);
    if (!input) throw Error("it cannot be opened");
    Lessons lessons;
    for (const Lesson& lesson : read_quick_draw(input, drawings)) {
      add_lesson(lessons, {lesson_name(QString::fromStdString(lesson.name)), lesson.drawings});
    }
    return lessons;
  } catch (const Error& error) {
    throw Error("cannot read " + file.filePath().toStdString() + ": " + error.what());
  }
}

Grid ink_of(const QString& path, const ImportNote& note) {
  const Imported imported = read_drawing(path);
  if (!imported.note.isEmpty()) note(path, imported.note);
  return imported.drawing.ink;
}

void add_folder(Lessons& lessons, const QDir& folder, int drawings, const ImportNote& note) {
  Lesson lesson{lesson_name(QFileInfo(folder.absolutePath()).fileName()), {}};
  for (const QFileInfo& file : folder.entryInfoList(QDir::Files, QDir::Name)) {
    if (std::ssize(lesson.drawings) < drawings && import_suffixes().contains(file.suffix().toLower())) {
      lesson.drawings.push_back(ink_of(file.filePath(), note));
    }
  }
  if (!lesson.drawings.empty()) add_lesson(lessons, lesson);
}

}  // namespace

Lessons import_lessons(const QString& path, int drawings, const ImportNote& note) {
  const QFileInfo source(path);
  if (!source.isDir() && QStringList{"ndjson", "jsonl", "json"}.contains(source.suffix().toLower()))
    return from_quick_draw(source, drawings);

  Lessons lessons;
  if (!source.isDir()) {
    add_lesson(lessons, {lesson_name(source.completeBaseName()), {ink_of(path, note)}});
    return lessons;
  }
  add_folder(lessons, QDir(path), drawings, note);
  for (const QFileInfo& inner : QDir(path).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
    add_folder(lessons, QDir(inner.filePath()), drawings, note);
  }
  if (lessons.empty()) throw Error("there is no picture or text grid in " + path.toStdString());
  return lessons;
}

}  // namespace inkling
