#include "app/ui/window/tips.h"

#include "app/ui/widgets/notice_bar.h"

namespace inkling {

Tips::Tips(const Workspace& workspace, Canvas& canvas) : workspace_(workspace), canvas_(canvas) {
  setAlignment(Qt::AlignCenter);
  setForegroundRole(QPalette::PlaceholderText);
  setWordWrap(true);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  setFixedHeight(NoticeBar::kHeight);
  connect(&workspace.assistant, &Assistant::changed, this, &Tips::refresh);
  connect(&canvas, &Canvas::cursor_changed, this, &Tips::refresh);
  refresh();
}

QStringList Tips::tips() const {
  const Editor& editor = workspace_.editor;
  if (workspace_.assistant.tidying())
    return {"Enter keeps it", "T shows another", "F fills", "Esc goes back"};
  if (editor.previewing()) return {"Drag it or its corners", "F fills", "Enter inks it", "Esc takes it away"};
  if (editor.selection())
    return {"Drag or arrows move it", "Shift+R rotates", "Delete erases", "Esc lets go"};
  if (canvas_.keyboard_cursor()) return {"Arrows move", "Space draws", "Backspace erases", "Tab accepts"};
  if (editor.brush().tool == Tool::kSelect)
    return {"Drag around some ink, or click it", "Ctrl+A selects all"};
  if (!workspace_.session.ghost().empty())
    return {"Tab accepts", "N or Ctrl+click takes one stroke", "1–4 pick"};
  if (!editor.brush().mirrors().empty())
    return {"Drag an end of the mirror to move it", "or press Ctrl+arrows"};
  if (!editor.ink().empty()) return {"T tidies the drawing", "Right button erases", "F1 lists the shortcuts"};
  return {"Left button draws", "Right button erases", "F1 lists the shortcuts"};
}

void Tips::refresh() {
  if (const auto& pinned = workspace_.session.pinned()) {
    canvas_.set_hint("Start drawing: " + QString::fromStdString(*pinned),
                     "Make its first stroke, and the rest appears.");
  } else {
    canvas_.set_hint("Draw half a heart", "or half a star, a house, a cat…\nThe rest appears as you draw.");
  }
  setText(tips().join("   ·   "));
}

}  // namespace inkling
