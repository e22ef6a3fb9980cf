#include "app/ui/window/edit_menu.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

#include "app/state/files/export.h"
#include "app/state/files/import.h"
#include "app/ui/widgets/icons.h"
#include "core/error.h"
#include "core/grid/raster.h"

namespace inkling {
namespace {

constexpr auto kPngType = "image/png";

/// Throws Error.
Imported import_mime(const QMimeData& mime) {
  if (mime.hasFormat(kPngType)) return decode_drawing(mime.data(kPngType));
  if (mime.hasImage()) return import_picture(mime.imageData().value<QImage>());
  if (mime.urls().value(0).isLocalFile()) return read_drawing(mime.urls().front().toLocalFile());
  if (mime.hasText()) return decode_text(mime.text().toUtf8());
  throw Error("there is no picture or text grid to paste");
}

}  // namespace

EditMenu::EditMenu(Editor& editor, NoticeBar& notices, QWidget* parent)
    : QMenu("&Edit", parent), editor_(editor), notices_(notices) {
  QAction* undo = addAction(make_icon(Icon::kUndo), "&Undo", QKeySequence::Undo, &editor, &Editor::undo);
  QAction* redo = addAction(make_icon(Icon::kRedo), "&Redo", &editor, &Editor::redo);
  redo->setShortcuts(QKeySequence::listFromString("Ctrl+Shift+Z; Ctrl+Y"));
  addSeparator();
  addAction("&Copy", QKeySequence::Copy, this, &EditMenu::copy);
  addAction("&Paste", QKeySequence::Paste, this, [this] {
    if (const QMimeData* mime = QGuiApplication::clipboard()->mimeData()) paste(*mime);
  });
  QAction* clear =
      addAction(make_icon(Icon::kClear), "C&lear", QKeySequence::Delete, &editor, &Editor::clear);
  addSeparator();
  add_transform(*this, "Flip Left to Rig&ht", QString("Shift+H"), flipped_left_right);
  add_transform(*this, "Flip Top to &Bottom", QString("Shift+V"), flipped_top_bottom);
  add_transform(*this, "&Invert", QString("Ctrl+I"), [](const Grid& ink) { return ~ink; });
  QMenu& nudge = *addMenu("&Nudge");
  add_transform(nudge, "&Left", QString("Alt+Left"), [](const Grid& ink) { return shifted(ink, -1, 0); });
  add_transform(nudge, "&Right", QString("Alt+Right"), [](const Grid& ink) { return shifted(ink, 1, 0); });
  add_transform(nudge, "&Up", QString("Alt+Up"), [](const Grid& ink) { return shifted(ink, 0, -1); });
  add_transform(nudge, "&Down", QString("Alt+Down"), [](const Grid& ink) { return shifted(ink, 0, 1); });

  const auto refresh = [&editor, undo, redo, clear] {
    undo->setEnabled(editor.can_undo());
    redo->setEnabled(editor.can_redo());
    clear->setEnabled(!editor.ink().empty());
  };
  connect(&editor, &Editor::changed, this, refresh);
  refresh();
}

void EditMenu::add_transform(QMenu& menu, const QString& text, const QKeySequence& shortcut,
                             Grid (*transform)(const Grid&)) {
  menu.addAction(text, shortcut, this, [this, transform] { editor_.set_ink(transform(editor_.ink())); });
}

/// A paint program takes the picture, and an editor the text.
void EditMenu::copy() const {
  auto* mime = new QMimeData;
  mime->setData(kPngType, export_formats().front().encode(editor_.drawing(), {}, {}));
  mime->setImageData(to_picture(editor_.drawing()).convertToFormat(QImage::Format_ARGB32));
  mime->setText(QString::fromStdString(to_text(editor_.ink())));
  QGuiApplication::clipboard()->setMimeData(mime);
}

void EditMenu::paste(const QMimeData& mime) {
  try {
    const Imported imported = import_mime(mime);
    editor_.set_ink(imported.drawing.ink, Change::kRestarted);
    imported.note.isEmpty() ? notices_.withdraw() : notices_.tell({.text = imported.note});
  } catch (const Error& error) {
    notices_.tell(Notice::failure(QString("nothing was pasted: ") + error.what()));
  }
}

}  // namespace inkling
