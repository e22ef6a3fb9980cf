// From a picture file's bytes to its frames. Qt does the decoding.
#pragma once

#include <QByteArray>
#include <QStringList>

#include "app/state/files/frame.h"

namespace inkling {

/// Empty if the bytes are no picture, and so may be text. Throws Error.
Frames decode_picture(const QByteArray& bytes);

/// Of a picture that is decoded already: one frame, or one for each drawing in a sheet of our own.
/// Throws Error.
Frames frames_of(const QImage& picture, Frame::Kind kind = Frame::Kind::kPicture);

/// Of the formats that this Qt can read.
QStringList picture_suffixes();

}  // namespace inkling
