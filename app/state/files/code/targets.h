// Drawings as source code. Each library has its own order of bits, which docs/files.md gives.
#pragma once

#include "app/state/files/export.h"

namespace inkling {

QByteArray encode_adafruit(const Export& contents);
QByteArray encode_u8g2(const Export& contents);
QByteArray encode_fastled(const Export& contents);
QByteArray encode_micropython(const Export& contents);

/// A word a row.
QByteArray encode_plain_c(const Export& contents);

/// Qt's own writer would copy the file's name into the code as it stands.
QByteArray encode_xbm(const Export& contents);

}  // namespace inkling
