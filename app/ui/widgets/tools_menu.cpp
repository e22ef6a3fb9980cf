#include "app/ui/widgets/tools_menu.h"

#include <QActionGroup>

#include "app/ui/widgets/icons.h"

namespace inkling {
namespace {

struct ToolItem {
  Tool tool;
  Icon icon;
  const char* text;
  const char* keys;
};

constexpr std::array kToolItems{
    ToolItem{Tool::kPencil, Icon::kPencil, "&Pencil", "B; P"},
    ToolItem{Tool::kEraser, Icon::kEraser, "&Eraser", "E"},
    ToolItem{Tool::kLine, Icon::kLine, "&Line", "L"},
    ToolItem{Tool::kRectangle, Icon::kRectangle, "&Rectangle", "R; U"},
    ToolItem{Tool::kEllipse, Icon::kEllipse, "Ell&ipse", "C; Shift+U"},
    ToolItem{Tool::kFill, Icon::kFill, "&Fill", "G"},
    ToolItem{Tool::kSelect, Icon::kSelect, "Select &and Move", "A"},
};

}  // namespace

ToolsMenu::ToolsMenu(Editor& editor, QWidget* parent) : QMenu("&Tools", parent), editor_(editor) {
  add_tools();
  addSeparator();
  add_switch("Fille&d Shapes", "F", &Brush::filled)->setIcon(make_icon(Icon::kFilled));
  add_switch("Mirror Left and Rig&ht", "M", &Brush::mirror_left_right)
      ->setIcon(make_icon(Icon::kMirrorLeftRight));
  add_switch("Mirror Top and &Bottom", "Shift+M", &Brush::mirror_top_bottom)
      ->setIcon(make_icon(Icon::kMirrorTopBottom));
  add_axis_menu();
  add_switch("Pi&xel-Perfect Pencil", {}, &Brush::pixel_perfect);
}

QAction* ToolsMenu::add_item(QMenu& menu, const QString& text, const QString& keys,
                             const std::function<void(Brush&)>& change,
                             const std::function<bool(const Brush&)>& is_on) {
  QAction* action = menu.addAction(text, this, [this, change] {
    Brush brush = editor_.brush();
    change(brush);
    editor_.set_brush(brush);
  });
  action->setShortcuts(keys.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(keys));
  if (is_on) {
    const auto tick = [this, action, is_on] { action->setChecked(is_on(editor_.brush())); };
    action->setCheckable(true);
    connect(&editor_, &Editor::changed, action, tick);
    tick();
  }
  return action;
}

QAction* ToolsMenu::add_switch(const QString& text, const QString& keys, bool Brush::*option) {
  return add_item(
      *this, text, keys, [option](Brush& brush) { brush.*option = !(brush.*option); }, option);
}

void ToolsMenu::add_tools() {
  auto* group = new QActionGroup(this);
  for (const ToolItem& item : kToolItems) {
    QAction* action = add_item(
        *this, item.text, item.keys, [item](Brush& brush) { brush.tool = item.tool; },
        [item](const Brush& brush) { return brush.tool == item.tool; });
    action->setIcon(make_icon(item.icon));
    action->setActionGroup(group);
  }
}

void ToolsMenu::add_axis_menu() {
  QMenu& menu = *addMenu("&Move the Mirror");
  const auto add_step = [&](const char* text, const char* keys, Axis Brush::*axis, int half_cells) {
    add_item(menu, text, keys, [=](Brush& brush) {
      brush.set_mirror({(brush.*axis).sum + half_cells, (brush.*axis).upright});
    });
  };
  add_step("Half a Cell &Left", "Ctrl+Left", &Brush::upright_axis, -1);
  add_step("Half a Cell &Right", "Ctrl+Right", &Brush::upright_axis, 1);
  add_step("Half a Cell &Up", "Ctrl+Up", &Brush::level_axis, -1);
  add_step("Half a Cell &Down", "Ctrl+Down", &Brush::level_axis, 1);
  add_item(menu, "To the &Middle", {},
           [](Brush& brush) { brush.upright_axis.sum = brush.level_axis.sum = Axis{}.sum; });
}

}  // namespace inkling
