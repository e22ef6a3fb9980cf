#include "app/state/storage/recovery.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

#include "app/state/files/disk.h"
#include "core/error.h"

namespace inkling {
namespace {

constexpr int kRecoveryVersion = 1;

QJsonObject to_json(const Drawing& drawing) {
  return {{"ink", QString::fromStdString(to_hex(drawing.ink))},
          {"colour", QString::number(drawing.colour & RGB_MASK, 16).rightJustified(6, '0')}};
}

/// Throws Error.
Drawing from_json(const QJsonValue& json) {
  return {from_hex(json["ink"].toString().toStdString()),
          json["colour"].toString().toUInt(nullptr, 16) | ~RGB_MASK};
}

std::unique_ptr<QLockFile> lock_for(const QString& path) {
  auto lock = std::make_unique<QLockFile>(path + ".lock");
  lock->setStaleLockTime(0);  // Only its owner's death frees it, not its age.
  return lock;
}

/// QFileInfo follows links, but takes any two files that are missing for the same.
bool is_same_file(const QFileInfo& a, const QFileInfo& b) {
  return a.exists() ? a == b : a.filePath() == b.absoluteFilePath();
}

}  // namespace

struct Recovery::Copy {
  QString path;
  std::unique_ptr<QLockFile> lock;
  Drawing drawing;
  Origin origin;
  bool outdated = false;
};

Recovery::Recovery(const QString& folder, Editor& editor, Document& document)
    : folder_(folder),
      document_(document),
      path_(folder_.filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json")),
      lock_(lock_for(path_)),
      writer_("recovery", [this](const QString& message) {
        if (!std::exchange(failing_, true)) Q_EMIT failed(message);
      }) {
  delay_.setSingleShot(true);
  delay_.setInterval(kDelay);
  connect(&delay_, &QTimer::timeout, this, &Recovery::write_later);
  connect(&editor, &Editor::changed, this, [this] {
    if (!delay_.isActive()) delay_.start();
  });
  // Whenever a kill comes, the copy that it leaves is no older than the file.
  connect(&document, &Document::about_to_save, this, &Recovery::flush);
  connect(&document, &Document::origin_changed, this, &Recovery::flush);
}

Recovery::~Recovery() {
  if (delay_.isActive()) write_later();
  writer_.wait();
}

std::optional<Recovery::Abandoned> Recovery::find(const QString& file) const {
  const std::optional<Copy> copy = take_abandoned(file);
  if (!copy) return std::nullopt;
  return Abandoned{copy->origin.path, copy->outdated};
}

std::optional<Recovery::Abandoned> Recovery::restore(const QString& file) {
  writer_.wait();
  std::optional<Copy> copy = take_abandoned(file);
  if (!copy) return std::nullopt;
  QFile::remove(std::exchange(path_, copy->path));
  lock_ = std::move(copy->lock);
  document_.restore(copy->drawing, copy->outdated ? Origin{} : copy->origin);
  return Abandoned{copy->origin.path, copy->outdated};
}

bool Recovery::flush() {
  write_later();
  writer_.wait();
  return !failing_;
}

std::optional<Recovery::Copy> Recovery::take_abandoned(const QString& file) const {
  for (const QFileInfo& entry : QDir(folder_.path()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
    Copy copy{entry.filePath(), lock_for(entry.filePath()), {}, {}};
    // Qt takes a lock for live if a new process has its owner's id. Removing one fails if it really is.
    if (!copy.lock->tryLock() && !(copy.lock->removeStaleLockFile() && copy.lock->tryLock())) continue;
    try {
      const QJsonDocument json = QJsonDocument::fromJson(read_bytes(copy.path));
      if (json["version"].toInt() != kRecoveryVersion) continue;
      copy.drawing = from_json(json["drawing"]);
      copy.origin = {json["file"].toString(), from_json(json["saved"])};
    } catch (const Error&) {
      continue;
    }
    const QFileInfo its_file(copy.origin.path);
    if (!file.isEmpty() && !is_same_file(its_file, QFileInfo(file))) continue;
    if (!its_file.exists()) return copy;
    const std::optional<Drawing> now = saved_in(copy.origin.path);
    if (now == copy.drawing) {  // It was saved after all.
      QFile::remove(copy.path);
      continue;
    }
    // A picture from elsewhere can be read in several ways, so only its date can tell.
    copy.outdated = now ? *now != copy.origin.drawing : its_file.lastModified() > entry.lastModified();
    return copy;
  }
  return std::nullopt;
}

void Recovery::write_later() {
  delay_.stop();
  const QJsonObject json{{"version", kRecoveryVersion},
                         {"drawing", to_json(document_.drawing())},
                         {"file", document_.origin().path},
                         {"saved", to_json(document_.origin().drawing)}};
  writer_.submit(
      [this, json, folder = folder_.path(), needed = document_.modified()](const Job&) {
        if (needed) {
          if (!lock_->isLocked() && QDir().mkpath(folder)) lock_->tryLock();
          write_atomically(path_, QJsonDocument(json).toJson());
        } else {
          QFile::remove(path_);
          lock_->unlock();
        }
      },
      [this] { failing_ = false; });
}

}  // namespace inkling
