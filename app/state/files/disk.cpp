#include "app/state/files/disk.h"

#include <QFile>
#include <QSaveFile>

#include "app/state/files/drawing.h"
#include "core/error.h"

namespace inkling {

QByteArray read_bytes(const QString& path) {
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly)) throw Error(file.errorString().toStdString());

  // A pipe or a device has no size, so the limit is checked as the bytes come, too.
  constexpr qint64 kChunk = 1 << 16;
  QByteArray bytes;
  while (std::max(file.size(), qint64{bytes.size()}) <= kMaxFileBytes) {
    const QByteArray chunk = file.read(kChunk);
    if (file.error() != QFile::NoError) throw Error(file.errorString().toStdString());
    if (chunk.isEmpty()) return bytes;
    bytes += chunk;
  }
  throw Error("it is larger than the limit of " + std::to_string(kMaxFileBytes >> 20) + " MB");
}

void write_atomically(const QString& path, const QByteArray& bytes) {
  QSaveFile file(path);
  file.setDirectWriteFallback(true);
  // commit() does not report a failure of its own flush, and would put a short file in place.
  if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
      !file.commit()) {
    throw Error("cannot save " + path.toStdString() + ": " + file.errorString().toStdString());
  }
}

}  // namespace inkling
