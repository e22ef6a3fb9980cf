// Beside the grid: the suggestions, the likely names, and how much of the guess to show.
#pragma once

#include <QScrollArea>
#include <array>

#include "app/ui/window/completion_menu.h"

class QAbstractButton;
class QLabel;
class QLayout;
class QPushButton;

namespace inkling {

class NameBars;
class SuggestionCard;

/// A click on it leaves the focus on the grid, so that Tab still accepts.
class SidePanel : public QScrollArea {
 public:
  SidePanel(Workspace& workspace, CompletionMenu& menu);

  QSize sizeHint() const override;

 private:
  QLayout* make_cards();
  QLayout* make_answers();
  QLayout* make_shapes();
  QLayout* make_pin();
  QLayout* make_switches();
  void refresh();
  void show_legend();

  Workspace& workspace_;
  CompletionMenu& menu_;
  std::array<SuggestionCard*, kMaxSuggestions> cards_{};
  QLabel* heading_;
  NameBars* names_;
  QPushButton* pin_;
  // Their icons are the legend.
  QAbstractButton* ghost_;
  QAbstractButton* overlay_;
  QRgb legend_colour_ = 0;
};

}  // namespace inkling
