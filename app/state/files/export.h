// Drawings out: pictures, text and code.
#pragma once

#include <QByteArray>
#include <QImage>
#include <QString>
#include <span>

#include "app/state/files/drawing.h"

namespace inkling {

struct ExportFormat {
  const char* suffix;
  const char* title;
  bool scales;       ///< It heeds Rendering::scale.
  bool has_colours;  ///< It heeds the ink's colour and Rendering::transparent.
  /// `name` is what generated code calls the drawing.
  QByteArray (*encode)(const Drawing& drawing, Rendering rendering, const QString& name);
};

/// PNG, the native format, comes first.
std::span<const ExportFormat> export_formats();

/// By the path's suffix, in either letter case. Throws Error.
const ExportFormat& export_format_of(const QString& path);

/// Index 1 is the ink. The picture records that, and a PNG keeps the record.
QImage to_picture(const Drawing& drawing, Rendering rendering = {});

/// Atomically, in the format that the suffix names. Throws Error.
void write_drawing(const QString& path, const Drawing& drawing, Rendering rendering = {});

}  // namespace inkling
