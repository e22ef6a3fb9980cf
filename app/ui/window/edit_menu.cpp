#include "app/ui/window/edit_menu.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

#include "app/state/files/export.h"
#include "app/state/files/import.h"
#include "app/ui/widgets/icons.h"
#include "app/ui/window/arrange_items.h"
#include "core/error.h"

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
      addAction(make_icon(Icon::kClear), "C&lear", QKeySequence::Delete, &editor, &Editor::erase);
  addSeparator();
  add_arrange_items(*this, editor);

  const auto refresh = [&editor, undo, redo, clear] {
    undo->setEnabled(editor.can_undo());
    redo->setEnabled(editor.can_redo());
    clear->setEnabled(!editor.ink().empty() || editor.selection());
  };
  connect(&editor, &Editor::changed, this, refresh);
  refresh();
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
