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
};

}  // namespace

ToolsMenu::ToolsMenu(Editor& editor, QWidget* parent) : QMenu("&Tools", parent), editor_(editor) {
  add_tools();
  addSeparator();
  add_switch("Mirror Left and Rig&ht", Qt::Key_M, &Brush::mirror_left_right)
      ->setIcon(make_icon(Icon::kMirrorLeftRight));
  add_switch("Mirror Top and &Bottom", QString("Shift+M"), &Brush::mirror_top_bottom)
      ->setIcon(make_icon(Icon::kMirrorTopBottom));
  add_switch("Pi&xel-Perfect Pencil", {}, &Brush::pixel_perfect);
}

void ToolsMenu::add_tools() {
  auto* group = new QActionGroup(this);
  for (const ToolItem& item : kToolItems) {
    QAction* action = addAction(make_icon(item.icon), item.text, this, [this, item] {
      Brush brush = editor_.brush();
      brush.tool = item.tool;
      editor_.set_brush(brush);
    });
    action->setShortcuts(QKeySequence::listFromString(item.keys));
    action->setActionGroup(group);
    action->setCheckable(true);
    action->setChecked(item.tool == editor_.brush().tool);
  }
}

QAction* ToolsMenu::add_switch(const QString& text, const QKeySequence& shortcut, bool Brush::*option) {
  QAction* action = addAction(text, shortcut, this, [this, option](bool on) {
    Brush brush = editor_.brush();
    brush.*option = on;
    editor_.set_brush(brush);
  });
  action->setCheckable(true);
  action->setChecked(editor_.brush().*option);
  return action;
}

}  // namespace inkling
