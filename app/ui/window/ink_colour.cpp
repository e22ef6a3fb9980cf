#include "app/ui/window/ink_colour.h"

#include <QColorDialog>

#include "app/ui/widgets/icons.h"

namespace inkling {

void add_ink_colour(QMenu& menu, Workspace& workspace) {
  const Editor& editor = workspace.editor;
  QAction* action =
      menu.addAction(make_swatch(editor.drawing().colour), "Ink &Colour…", Qt::Key_K, &menu, [&] {
        auto* dialog = new QColorDialog(editor.drawing().colour, menu.parentWidget());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle("Ink Colour");
        QColorDialog::setCustomColor(0, kDefaultInkColour);
        QObject::connect(dialog, &QColorDialog::colorSelected, &menu,
                         [&workspace](const QColor& colour) { workspace.choose_colour(colour.rgb()); });
        dialog->open();
      });
  QObject::connect(&editor, &Editor::changed, action,
                   [&editor, action, shown = editor.drawing().colour]() mutable {
                     const QRgb colour = editor.drawing().colour;
                     if (std::exchange(shown, colour) != colour) action->setIcon(make_swatch(colour));
                   });
}

}  // namespace inkling
