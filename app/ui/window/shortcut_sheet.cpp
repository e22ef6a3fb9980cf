#include "app/ui/window/shortcut_sheet.h"

#include <QDialog>
#include <QGridLayout>
#include <QLabel>
#include <QMenuBar>
#include <vector>

#include "app/ui/widgets/theme.h"

namespace inkling {
namespace {

struct Section {
  QString title;
  std::vector<std::pair<QString, QString>> rows;  ///< What it does, and its keys.
};

std::vector<Section> sections_of(const QMenuBar& menus) {
  std::vector<Section> sections{{"On the grid",
                                 {{"Draw", "Left button"},
                                  {"Erase, with any tool", "Right button"},
                                  {"Line from the last stroke", "Shift+click"},
                                  {"Square or circle", "Shift+drag"},
                                  {"Take back this stroke", "Esc"},
                                  {"Accept a stroke of the ghost", "Ctrl+click"},
                                  {"Nudge", "Arrows"},
                                  {"Resize a preview", "Shift+Arrows"},
                                  {"Ink a preview", "Enter"},
                                  {"Move the mirror", "Ctrl+Arrows"}}},
                                {"Without a mouse",
                                 {{"Show the cursor", "Space"},
                                  {"Move it", "Arrows"},
                                  {"Nudge", "Alt+Arrows"},
                                  {"Draw, while held", "Space"},
                                  {"Erase, while held", "Backspace"},
                                  {"Put down or lift the pen", "Enter"},
                                  {"Hide the cursor", "Esc"},
                                  {"Leave the grid", "Shift+Tab"}}}};
  for (const QAction* title : menus.actions()) {
    Section section{title->iconText(), {}};
    for (const QAction* action : title->menu()->actions()) {
      QStringList keys;
      for (const QKeySequence& key : action->shortcuts().mid(0, 2))
        keys += key.toString(QKeySequence::NativeText);
      if (!keys.empty()) section.rows.emplace_back(action->iconText().remove(u'…'), keys.join(" or "));
    }
    if (!section.rows.empty()) sections.push_back(std::move(section));
  }
  return sections;
}

}  // namespace

void show_shortcut_sheet(const QMenuBar& menus, QWidget* parent) {
  constexpr int kRowsInColumn = 28;
  auto* sheet = new QDialog(parent);
  sheet->setAttribute(Qt::WA_DeleteOnClose);
  sheet->setWindowTitle("Shortcuts");
  auto* grid = new QGridLayout(sheet);
  grid->setContentsMargins(24, 20, 24, 20);
  grid->setHorizontalSpacing(16);
  grid->setVerticalSpacing(4);
  grid->setSizeConstraint(QLayout::SetFixedSize);

  int row = 0;
  int column = 0;
  for (const Section& section : sections_of(menus)) {
    if (row > 0 && row + std::ssize(section.rows) >= kRowsInColumn) {
      grid->setColumnMinimumWidth(column + 2, 12);
      row = 0;
      column += 3;
    }
    grid->addWidget(make_heading(section.title), row++, column, 1, 2);
    for (const auto& [what, keys] : section.rows) {
      auto* keys_label = new QLabel(keys);
      keys_label->setForegroundRole(QPalette::Link);
      grid->addWidget(new QLabel(what), row, column);
      grid->addWidget(keys_label, row++, column + 1);
    }
    ++row;
  }
  sheet->show();
}

}  // namespace inkling
