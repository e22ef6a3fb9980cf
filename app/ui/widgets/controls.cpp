#include "app/ui/widgets/controls.h"

#include "app/state/session/text.h"
#include "app/ui/widgets/paint.h"
#include "core/tpu/wire/wire.h"

namespace inkling {

QToolButton* make_button(const char* name, const QString& text, const QString& tip) {
  auto* button = new QToolButton;
  button->setObjectName(name);
  button->setText(text);
  button->setToolTip(tip);
  button->setFocusPolicy(Qt::TabFocus);
  return button;
}

QComboBox* make_combo(const char* name, const QString& tip) {
  auto* combo = new QComboBox;
  combo->setObjectName(name);
  combo->setToolTip(tip);
  combo->setAccessibleName(tip);
  combo->setFocusPolicy(Qt::TabFocus);
  combo->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  return combo;
}

QLabel* make_note(const char* name, bool muted, const QString& text) {
  auto* label = new QLabel(text);
  label->setObjectName(name);
  label->setTextFormat(Qt::PlainText);
  label->setWordWrap(true);
  label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
  label->setMinimumWidth(1);
  if (muted) label->setForegroundRole(QPalette::PlaceholderText);
  return label;
}

QMenu* add_menu(QToolButton& button) {
  button.setPopupMode(QToolButton::InstantPopup);
  button.setMenu(new QMenu(&button));
  return button.menu();
}

void show_in_colour(QLabel& label, const QString& text, const QColor& colour) {
  QPalette palette;
  palette.setColor(QPalette::WindowText, colour);
  label.setPalette(palette);
  label.setText(text);
}

QButtonGroup* add_choices(QBoxLayout& row, const char* name, const QStringList& texts) {
  auto* buttons = new QHBoxLayout;
  buttons->setSpacing(2);
  row.addLayout(buttons);
  auto* group = new QButtonGroup(buttons);
  for (int id = 0; id < texts.size(); ++id) {
    QToolButton* button = make_button(name, texts[id]);
    button->setCheckable(true);
    button->setChecked(id == 0);
    group->addButton(button, id);
    buttons->addWidget(button);
  }
  return group;
}

void add_baud_rates(QComboBox& combo) {
  for (const int baud : serial::kBaudRates) combo.addItem(qt(text::baud(baud)), baud);
}

}  // namespace inkling
