#include "app/state/storage/recovery.h"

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

}  // namespace

struct Recovery::Copy {
  QString path;
  std::unique_ptr<QLockFile> lock;
  Drawing drawing;
  Origin origin;
};

Recovery::Recovery(const QString& folder, Editor& editor, Document& document)
    : folder_(folder),
      document_(document),
      path_(folder_.filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json")),
      lock_(lock_for(path_)) {
  writer_.setMaxThreadCount(1);
  delay_.setSingleShot(true);
  delay_.setInterval(kDelay);
  connect(&delay_, &QTimer::timeout, this, &Recovery::write_later);
  const auto schedule = [this] {
    if (!delay_.isActive()) delay_.start();
  };
  connect(&editor, &Editor::changed, this, schedule);
  connect(&document, &Document::origin_changed, this, schedule);
}

Recovery::~Recovery() {
  if (delay_.isActive()) write_later();
  writer_.waitForDone();
}

bool Recovery::restore() {
  writer_.waitForDone();
  std::optional<Copy> copy = find_abandoned();
  if (!copy) return false;
  path_ = copy->path;
  lock_ = std::move(copy->lock);
  document_.restore(copy->drawing, copy->origin);
  return true;
}

bool Recovery::more_to_restore() const { return find_abandoned().has_value(); }

bool Recovery::flush() {
  write_later();
  writer_.waitForDone();
  return !failing_;
}

std::optional<Recovery::Copy> Recovery::find_abandoned() const {
  for (const QFileInfo& file : QDir(folder_.path()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
    auto lock = lock_for(file.filePath());
    // Qt takes a lock for live if a new process has its owner's id. Removing one fails if it really is.
    if (!lock->tryLock() && !(lock->removeStaleLockFile() && lock->tryLock())) continue;
    try {
      const QJsonDocument json = QJsonDocument::fromJson(read_bytes(file.filePath()));
      if (json["version"].toInt() != kRecoveryVersion) continue;
      return Copy{file.filePath(),
                  std::move(lock),
                  from_json(json["drawing"]),
                  {json["file"].toString(), from_json(json["saved"])}};
    } catch (const Error&) {
      continue;
    }
  }
  return std::nullopt;
}

void Recovery::write_later() {
  delay_.stop();
  const QJsonObject json{{"version", kRecoveryVersion},
                         {"drawing", to_json(document_.drawing())},
                         {"file", document_.origin().path},
                         {"saved", to_json(document_.origin().drawing)}};
  writer_.clear();  // A copy that is still waiting is out of date.
  writer_.start([this, json, folder = folder_.path(), needed = document_.modified()] {
    try {
      if (needed) {
        if (!lock_->isLocked() && QDir().mkpath(folder)) lock_->tryLock();
        write_atomically(path_, QJsonDocument(json).toJson());
      } else {
        QFile::remove(path_);
        lock_->unlock();
      }
      failing_ = false;
    } catch (const Error& error) {
      if (!std::exchange(failing_, true)) Q_EMIT failed(error.what());
    }
  });
}

}  // namespace inkling
