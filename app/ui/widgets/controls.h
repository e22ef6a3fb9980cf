// The docks' small controls. A click on a button leaves the keyboard with the grid.
#pragma once

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace inkling {

/// Each takes an object name, by which tests find it.
QToolButton* make_button(const char* name, const QString& text, const QString& tip = {});
QComboBox* make_combo(const char* name, const QString& tip);

/// Plain text that wraps, and never widens its dock.
QLabel* make_note(const char* name, bool muted = false, const QString& text = {});

/// Gives the button a menu, which it opens at once.
QMenu* add_menu(QToolButton& button);

void show_in_colour(QLabel& label, const QString& text, const QColor& colour);

/// Adds buttons of which one is down, at first the first. Their ids count from 0.
QButtonGroup* add_choices(QBoxLayout& row, const char* name, const QStringList& texts);

/// The link's rates, each with its number as data.
void add_baud_rates(QComboBox& combo);

}  // namespace inkling
