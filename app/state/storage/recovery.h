// Keeps a copy of unsaved work, which the next start restores after a kill or a plain quit.
#pragma once

#include <QDir>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>
#include <memory>

#include "app/state/storage/document.h"

namespace inkling {

/// Each window has a file of its own in the folder, and holds a lock on it for as long as it runs.
class Recovery : public QObject {
  Q_OBJECT

 public:
  static constexpr std::chrono::milliseconds kDelay{200};

  Recovery(const QString& folder, Editor& editor, Document& document);
  ~Recovery() override;

  /// Takes over the newest copy that no window holds, and restores it. Damaged copies are passed over.
  bool restore();
  /// Whether another window could restore one.
  bool more_to_restore() const;

  /// Brings the copy up to date now. Returns whether that worked.
  bool flush();

 Q_SIGNALS:
  /// Once, until writing works again.
  void failed(const QString& message);

 private:
  struct Copy;
  std::optional<Copy> find_abandoned() const;
  void write_later();

  QDir folder_;
  Document& document_;
  QTimer delay_;
  // Only the writer uses these, except while it is idle.
  QString path_;
  std::unique_ptr<QLockFile> lock_;
  bool failing_ = false;
  QThreadPool writer_;  ///< Writing waits for the disk, which the hand must not.
};

}  // namespace inkling
