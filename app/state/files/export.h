// Drawings out: pictures, text and code.
#pragma once

#include <QByteArray>
#include <QString>
#include <QStringList>
#include <span>
#include <vector>

#include "app/state/files/code/wiring.h"
#include "app/state/files/picture/native.h"

namespace inkling {

inline constexpr int kMaxExportedDrawings = 256;

/// All that goes into one file.
struct Export {
  std::vector<Drawing> drawings;
  /// What code calls the drawing, or the list of them if there are several. Any text will do.
  QString name = {};
  /// What code calls each of several drawings. Where there is none, it numbers them.
  QStringList names = {};
  Rendering rendering = {};
  Wiring wiring = {};
};

struct ExportFormat {
  enum Trait {
    kScales = 1,      ///< It heeds Rendering::scale.
    kBackground = 2,  ///< It heeds the rest of the Rendering.
    kSeveral = 4,     ///< It can hold several drawings.
    kWired = 8,       ///< It heeds the Wiring.
    kTarget = 16,     ///< It is code for one library, which `--for` names by its id.
    kText = 32,       ///< It is worth reading and pasting.
    kLights = 64,     ///< It gives LEDs the ink's colour.
  };

  const char* id;
  const char* suffix;
  const char* title;
  int traits;
  QByteArray (*write)(const Export&);

  bool has(Trait trait) const { return (traits & trait) != 0; }
};

/// PNG, the native format, comes first.
std::span<const ExportFormat> export_formats();

/// Throws Error.
const ExportFormat& export_format(const QString& id);

/// By the path's suffix, in either letter case. Throws Error.
const ExportFormat& export_format_of(const QString& path);

/// The chosen format, unless the path's suffix names another kind of file. Throws Error.
ExportFormat format_for(const QString& path, const ExportFormat& chosen);

/// Throws Error if the format cannot hold it.
QByteArray encode(const ExportFormat& format, const Export& contents);

/// Atomically, in the format that the suffix names. Throws Error.
void write_drawing(const QString& path, const Drawing& drawing, Rendering rendering = {});

}  // namespace inkling
