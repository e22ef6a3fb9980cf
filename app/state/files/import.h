// Drawings in: whatever picture or text grid people have. None of this needs a display.
#pragma once

#include <QByteArray>
#include <QImage>
#include <QString>
#include <QStringList>
#include <optional>

#include "app/state/files/drawing.h"

namespace inkling {

struct Imported {
  Drawing drawing;
  /// To tell the user, if it had to be fitted or centred. Otherwise empty.
  QString note;
  /// Set only for a PNG of our own, which saving the drawing in this way would lose nothing of.
  std::optional<Rendering> native;
};

/// A picture or a text grid. Throws Error, with the file's name.
Imported read_drawing(const QString& path);

/// The contents of such a file. Throws Error.
Imported decode_drawing(const QByteArray& bytes);

/// The contents of a text grid's file. Throws Error.
Imported decode_text(const QByteArray& bytes);

/// A picture that is decoded already. Throws Error.
Imported import_picture(const QImage& picture);

/// The suffixes of the files that read_drawing() is meant for, in lower case and without the dot.
QStringList import_suffixes();

}  // namespace inkling
