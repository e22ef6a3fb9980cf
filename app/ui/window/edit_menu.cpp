#include "app/ui/window/edit_menu.h"

#include <QClipboard>
#include <QGuiApplication>

#include "app/ui/files/clipboard.h"
#include "app/ui/files/export_dialog.h"
#include "app/ui/files/import_dialog.h"
#include "app/ui/widgets/icons.h"
#include "app/ui/window/arrange_items.h"
#include "core/error.h"

namespace inkling {

EditMenu::EditMenu(Workspace& workspace, NoticeBar& notices, QWidget* parent)
    : QMenu("&Edit", parent), workspace_(workspace), editor_(workspace.editor), notices_(notices) {
  Editor& editor = editor_;
  QAction* undo = addAction(make_icon(Icon::kUndo), "&Undo", QKeySequence::Undo, &editor, &Editor::undo);
  QAction* redo = addAction(make_icon(Icon::kRedo), "&Redo", &editor, &Editor::redo);
  redo->setShortcuts(QKeySequence::listFromString("Ctrl+Shift+Z; Ctrl+Y"));
  addSeparator();
  addAction("&Copy", QKeySequence::Copy, this, [this] { copy_drawing(chosen()); });
  addAction("Copy as C&ode…", QString("Ctrl+Shift+C"), this, &EditMenu::copy_as_code);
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

Drawing EditMenu::chosen() const {
  const Selection* selection = editor_.selection();
  return {selection ? selection->cells() : editor_.ink(), editor_.drawing().colour};
}

void EditMenu::copy_as_code() {
  ExportDialog dialog(ExportDialog::Purpose::kClipboard, chosen(), workspace_.document.origin().path,
                      workspace_.settings, parentWidget());
  if (dialog.exec() != QDialog::Accepted) return;
  QGuiApplication::clipboard()->setText(encode(dialog.format(), dialog.contents()));
  notices_.tell({.text = QString("Copied: ") + dialog.format().title});
}

void EditMenu::paste(const QMimeData& mime) {
  try {
    confirm_import(source_of(mime), editor_.drawing().colour, parentWidget(),
                   [this](const Imported& imported) {
                     editor_.set_ink(imported.drawing.ink, Change::kRestarted);
                     imported.note.isEmpty() ? notices_.withdraw() : notices_.tell({.text = imported.note});
                   });
  } catch (const Error& error) {
    notices_.tell(Notice::failure(QString("nothing was pasted: ") + error.what()));
  }
}

}  // namespace inkling
