// What is remembered from one start to the next.
#pragma once

#include <QLockFile>
#include <QSettings>
#include <QStringList>
#include <memory>

namespace inkling {

/// Where the user's own things are kept. Tests give temporary places.
struct Places {
  QString settings_file;
  QString data_folder;

  /// The platform's usual places.
  static Places standard();
};

/// An INI file. Each value is stored as it changes, so two windows overwrite only what both have changed.
/// A value that is missing or damaged reads as its default.
class Settings {
 public:
  static constexpr int kMaxRecentFiles = 10;

  explicit Settings(const QString& file);

  /// If it has none of that type, the fallback.
  template <typename T>
  T get(const char* key, const T& fallback) const {
    QVariant value = store_.value(key);
    return value.convert(QMetaType::fromType<T>()) ? value.value<T>() : fallback;
  }
  void set(const char* key, const QVariant& value);

  /// A key that no other window uses for as long as this lives.
  struct OwnKey {
    QByteArray name;
    std::unique_ptr<QLockFile> lock;
  };
  /// The first free one of `stem`1, `stem`2 and so on. So a window takes over what an earlier one left.
  OwnKey claim(const char* stem) const;

  /// Newest first.
  QStringList recent_files();
  void add_recent_file(const QString& path);
  void clear_recent_files();

 private:
  QSettings store_;
};

}  // namespace inkling
