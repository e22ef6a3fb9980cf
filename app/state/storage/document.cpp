#include "app/state/storage/document.h"

#include <QFileInfo>

#include "app/state/files/export.h"

#include "core/error.h"

namespace inkling {
namespace {

/// What the file holds now. One that cannot be read counts as someone else's.
Imported peek(const QString& path) {
  try {
    return read_drawing(path);
  } catch (const Error&) {
    return {};
  }
}

}  // namespace

bool is_png(const QString& path) { return path.endsWith(".png", Qt::CaseInsensitive); }

std::optional<Drawing> saved_in(const QString& path) {
  const Imported now = peek(path);
  return now.native ? std::optional(now.drawing) : std::nullopt;
}

bool Document::modified() const {
  return origin_.path.isEmpty() ? !drawing().ink.empty() : drawing() != origin_.drawing;
}

void Document::start_new() { restore({.ink = {}, .colour = drawing().colour}, {}); }

void Document::restore(const Drawing& drawing, const Origin& origin) {
  origin_ = origin;
  editor_.reset(origin.path.isEmpty() ? drawing : origin.drawing);
  editor_.set_drawing(drawing);
  Q_EMIT origin_changed();
}

void Document::open(const QString& path, const Imported& imported) {
  const Drawing opened{imported.drawing.ink, imported.native ? imported.drawing.colour : drawing().colour};
  restore(opened, {QFileInfo(path).absoluteFilePath(), opened});
}

Document::Loss Document::loss_by_saving() const {
  if (!QFileInfo::exists(origin_.path)) return Loss::kNothing;
  const std::optional<Drawing> now = saved_in(origin_.path);
  if (!now) return Loss::kImportedFile;
  return *now == origin_.drawing ? Loss::kNothing : Loss::kOtherChanges;
}

void Document::save(const QString& path) {
  if (!is_png(path)) {
    throw Error("cannot save " + path.toStdString() +
                ": end its name with .png, or use Export for other formats");
  }
  editor_.release();
  Q_EMIT about_to_save();
  write_drawing(path, drawing(), peek(path).native.value_or(Rendering{}));
  origin_ = {QFileInfo(path).absoluteFilePath(), drawing()};
  Q_EMIT origin_changed();
}

}  // namespace inkling
