#include "app/state/storage/settings.h"

#include <QDir>
#include <QStandardPaths>

namespace inkling {
namespace {

constexpr int kSettingsVersion = 1;
constexpr auto kRecentFiles = "files/recent";

}  // namespace

Places Places::standard() {
  return {QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/inkling/settings.ini",
          QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/inkling"};
}

Settings::Settings(const QString& file) : store_(file, QSettings::IniFormat) {
  // A kill can leave QSettings' lock empty, and it would wait 30 s for that. One that is held stays.
  QLockFile(file + ".lock").removeStaleLockFile();
}

void Settings::set(const char* key, const QVariant& value) {
  if (!store_.contains("version")) store_.setValue("version", kSettingsVersion);
  store_.setValue(key, value);
}

Settings::OwnKey Settings::claim(const char* stem) const {
  const QDir folder = QFileInfo(store_.fileName()).dir();
  folder.mkpath(".");
  for (int number = 1;; ++number) {
    const QByteArray name = stem + QByteArray::number(number);
    auto lock = std::make_unique<QLockFile>(folder.filePath(QString(name).replace('/', '-') + ".lock"));
    lock->setStaleLockTime(0);
    lock->removeStaleLockFile();
    if (lock->tryLock() || lock->error() != QLockFile::LockFailedError) return {name, std::move(lock)};
  }
}

QStringList Settings::recent_files() {
  store_.sync();  // Another window may have added one.
  return get<QStringList>(kRecentFiles, {}).mid(0, kMaxRecentFiles);
}

void Settings::add_recent_file(const QString& path) {
  QStringList files = recent_files();
  files.removeAll(path);
  files.prepend(path);
  set(kRecentFiles, files.mid(0, kMaxRecentFiles));
}

void Settings::clear_recent_files() { store_.remove(kRecentFiles); }

}  // namespace inkling
