#include "app/ui/window/tools_menu.h"

#include <QActionGroup>
#include <QColorDialog>

#include "app/ui/widgets/icons.h"

namespace inkling {
namespace {

constexpr auto kColourKey = "brush/colour";
constexpr auto kPixelPerfectKey = "brush/pixel_perfect";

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

ToolsMenu::ToolsMenu(Editor& editor, Settings& settings, QWidget* parent)
    : QMenu("&Tools", parent), editor_(editor), settings_(settings) {
  editor.set_brush({.pixel_perfect = settings.get(kPixelPerfectKey, true)});
  add_tools();
  addSeparator();
  add_switch("Mirror Left and Rig&ht", Qt::Key_M, &Brush::mirror_left_right)
      ->setIcon(make_icon(Icon::kMirrorLeftRight));
  add_switch("Mirror Top and &Bottom", QString("Shift+M"), &Brush::mirror_top_bottom)
      ->setIcon(make_icon(Icon::kMirrorTopBottom));
  connect(add_switch("Pi&xel-Perfect Pencil", {}, &Brush::pixel_perfect), &QAction::toggled, this,
          [&settings](bool on) { settings.set(kPixelPerfectKey, on); });
  addSeparator();
  add_colour();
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

void ToolsMenu::add_colour() {
  QAction* action = addAction(make_swatch(editor_.drawing().colour), "Ink &Colour…", Qt::Key_K, this, [this] {
    auto* dialog = new QColorDialog(editor_.drawing().colour, parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Ink Colour");
    QColorDialog::setCustomColor(0, kDefaultInkColour);
    connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& colour) {
      editor_.set_colour(colour.rgb());
      settings_.set(kColourKey, colour.name());
    });
    dialog->open();
  });
  connect(&editor_, &Editor::changed, this, [this, action, shown = editor_.drawing().colour]() mutable {
    const QRgb colour = editor_.drawing().colour;
    if (std::exchange(shown, colour) != colour) action->setIcon(make_swatch(colour));
  });
}

QRgb recall_colour(const Settings& settings) {
  const QColor colour(settings.get(kColourKey, QString()));
  return colour.isValid() ? colour.rgb() : kDefaultInkColour;
}

}  // namespace inkling
