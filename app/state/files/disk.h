// Whole files in and out.
#pragma once

#include <QByteArray>
#include <QString>

namespace inkling {

/// Throws Error, without the file's name, if it cannot be read or is longer than kMaxFileBytes.
QByteArray read_bytes(const QString& path);

/// Replaces the file in one step: after a failure or a kill, it is as it was. Only in a read-only folder,
/// where no second file can be made, is it written in place. Throws Error.
void write_atomically(const QString& path, const QByteArray& bytes);

}  // namespace inkling
