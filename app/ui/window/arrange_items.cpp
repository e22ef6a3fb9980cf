#include "app/ui/window/arrange_items.h"

namespace inkling {

void add_arrange_items(QMenu& menu, Editor& editor) {
  const auto add = [&editor](QMenu& to, const char* text, const char* keys,
                             const std::function<void(Selection&)>& change) {
    to.addAction(text, QString(keys), &editor, [&editor, change] { editor.arrange(change); });
  };
  menu.addAction("Select &All", QKeySequence::SelectAll, &editor, &Editor::select_all);
  add(menu, "Flip Left to Rig&ht", "Shift+H", &Selection::flip_left_right);
  add(menu, "Flip Top to &Bottom", "Shift+V", &Selection::flip_top_bottom);
  add(menu, "Rotate Le&ft", "Shift+L", &Selection::rotate_left);
  add(menu, "Rotate Ri&ght", "Shift+R", &Selection::rotate_right);
  add(menu, "Cen&tre", "Shift+C", &Selection::centre);
  QMenu& nudge = *menu.addMenu("&Nudge");
  add(nudge, "&Left", "Alt+Left", [](Selection& selection) { selection.move(-1, 0); });
  add(nudge, "&Right", "Alt+Right", [](Selection& selection) { selection.move(1, 0); });
  add(nudge, "&Up", "Alt+Up", [](Selection& selection) { selection.move(0, -1); });
  add(nudge, "&Down", "Alt+Down", [](Selection& selection) { selection.move(0, 1); });
  menu.addAction("&Invert", QString("Ctrl+I"), &editor, [&editor] { editor.set_ink(~editor.ink()); });
}

}  // namespace inkling
