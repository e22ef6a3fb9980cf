// Keeps a copy of unsaved work, which the next start restores after a kill or a plain quit.
#pragma once

#include <QDir>
#include <QLockFile>
#include <QTimer>
#include <memory>

#include "app/state/storage/document.h"
#include "app/state/worker/worker.h"

namespace inkling {

/// Each window has a file of its own in the folder, and holds a lock on it for as long as it runs.
class Recovery : public QObject {
  Q_OBJECT

 public:
  static constexpr std::chrono::milliseconds kDelay{200};

  Recovery(const QString& folder, Editor& editor, Document& document);
  ~Recovery() override;

  /// A copy that no window holds.
  struct Abandoned {
    QString file;  ///< That it has edits to, if any.
    /// The file has been saved since. Such a copy comes back untitled, so that it covers no newer work.
    bool outdated = false;
  };
  /// The newest, of edits to that file or, without one, of anything. Damaged copies are passed over.
  std::optional<Abandoned> find(const QString& file = {}) const;
  /// Takes that copy over, and restores it.
  std::optional<Abandoned> restore(const QString& file = {});

  /// Brings the copy up to date now. Returns whether that worked.
  bool flush();

 Q_SIGNALS:
  /// Once, until writing works again.
  void failed(const QString& message);

 private:
  struct Copy;
  std::optional<Copy> take_abandoned(const QString& file) const;
  void write_later();

  QDir folder_;
  Document& document_;
  QTimer delay_;
  bool failing_ = false;
  // Only the writer uses these, except while it is idle.
  QString path_;
  std::unique_ptr<QLockFile> lock_;
  Worker writer_;  ///< Writing waits for the disk, which the hand must not.
};

}  // namespace inkling
