#include "app/ui/window/side_panel.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

#include "app/ui/widgets/theme.h"
#include "app/ui/window/name_bars.h"
#include "app/ui/window/preview.h"
#include "app/ui/window/suggestion_card.h"

namespace inkling {
namespace {

constexpr int kSpacing = 6;
constexpr int kLegendSide = 18;

/// A button that triggers the action, and is enabled and ticked as the action is.
template <typename Button>
Button* button_for(QAction* action, const QString& text) {
  auto* button = new Button(text);
  button->setFocusPolicy(Qt::TabFocus);
  button->setMinimumWidth(1);  // In any font, the panel keeps its width.
  button->setAccessibleName(action->iconText());
  button->setToolTip(action->iconText().remove(u'…') + " (" +
                     action->shortcut().toString(QKeySequence::NativeText) + ")");
  button->setEnabled(action->isEnabled());
  button->setChecked(action->isChecked());
  QObject::connect(button, &Button::clicked, action, &QAction::trigger);
  QObject::connect(action, &QAction::enabledChanged, button, &Button::setEnabled);
  QObject::connect(action, &QAction::toggled, button, &Button::setChecked);
  return button;
}

}  // namespace

SidePanel::SidePanel(Workspace& workspace, CompletionMenu& menu)
    : workspace_(workspace),
      menu_(menu),
      heading_(make_heading({})),
      names_(new NameBars),
      pin_(button_for<QPushButton>(menu.gallery, {})),
      ghost_(button_for<QCheckBox>(menu.show_ghost, "Ghost: Tab inks it")),
      overlay_(button_for<QCheckBox>(menu.show_overlay, "Overlay: also likely")) {
  auto* content = new QWidget;
  auto* column = new QVBoxLayout(content);
  column->setContentsMargins(0, 2, 4, 0);
  column->setSpacing(kSpacing);
  column->addWidget(heading_);
  column->addLayout(make_cards(), 100);
  column->addLayout(make_answers());
  column->addSpacing(kSpacing);
  column->addWidget(make_heading("Looks like"));
  column->addWidget(names_);
  column->addLayout(make_pin());
  column->addLayout(make_shapes());
  column->addStretch(1);
  column->addSpacing(kSpacing);
  column->addLayout(make_switches());

  setWidget(content);
  setWidgetResizable(true);
  setFrameShape(QFrame::NoFrame);
  setFocusPolicy(Qt::NoFocus);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);

  connect(&workspace.assistant, &Assistant::changed, this, &SidePanel::refresh);
  refresh();
}

QSize SidePanel::sizeHint() const { return {std::max(252, 17 * fontMetrics().height()), 0}; }

QLayout* SidePanel::make_cards() {
  auto* grid = new QGridLayout;
  for (int index = 0; index < kMaxSuggestions; ++index) {
    auto* card = cards_[index] = new SuggestionCard(index + 1);
    grid->addWidget(card, index / 2, index % 2);
    connect(card, &SuggestionCard::clicked, this, [this, index] { menu_.pick(index); });
    connect(card, &SuggestionCard::double_clicked, menu_.accept, &QAction::trigger);
  }
  return grid;
}

QLayout* SidePanel::make_answers() {
  auto* row = new QHBoxLayout;
  row->addWidget(button_for<QPushButton>(menu_.accept, "Accept"), 3);
  row->addWidget(button_for<QPushButton>(menu_.accept_stroke, "One Stroke"), 4);
  row->addWidget(button_for<QPushButton>(menu_.dismiss, "Dismiss"), 3);
  return row;
}

QLayout* SidePanel::make_shapes() {
  auto* row = new QHBoxLayout;
  for (const auto& [action, text] : {std::pair(menu_.tidy, " Tidy (T)"), {menu_.insert, " Insert… (I)"}}) {
    auto* button = button_for<QPushButton>(action, text);
    button->setIcon(action->icon());
    row->addWidget(button, 1);
  }
  return row;
}

QLayout* SidePanel::make_pin() {
  pin_->setIcon(menu_.gallery->icon());
  pin_->setToolTip("Choose from all the shapes that the model knows (Ctrl+F)");
  pin_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  auto* unpin = button_for<QPushButton>(menu_.unpin, {});
  unpin->setIcon(menu_.unpin->icon());
  unpin->setToolTip("Let the model guess again");
  auto* row = new QHBoxLayout;
  row->addWidget(pin_, 1);
  row->addWidget(unpin);
  unpin->hide();
  connect(menu_.unpin, &QAction::enabledChanged, unpin, &QWidget::setVisible);
  return row;
}

QLayout* SidePanel::make_switches() {
  ghost_->setToolTip("Rings: the suggestion. Each is brighter where the network agrees (S)");
  overlay_->setToolTip("Dots: the network's own prediction. The brighter, the surer (V)");

  auto* slider = new QSlider(Qt::Horizontal);
  slider->setAccessibleName("Overlay threshold");
  slider->setToolTip("The overlay shows the cells that are at least this likely");
  slider->setFocusPolicy(Qt::TabFocus);
  slider->setRange(Workspace::kLowestThreshold, Workspace::kHighestThreshold);
  slider->setValue(qRound(100 * workspace_.session.view().threshold));
  slider->setEnabled(overlay_->isChecked());
  auto* value = new QLabel;
  value->setForegroundRole(QPalette::PlaceholderText);
  const auto show_value = [value](int percent) { value->setText(QString("Threshold %1%").arg(percent)); };
  show_value(Workspace::kHighestThreshold);
  value->setFixedWidth(value->sizeHint().width());
  show_value(slider->value());
  const auto view_at = [this](int percent) {
    View view = workspace_.session.view();
    view.threshold = percent / 100.0F;
    return view;
  };
  slider->setTracking(false);  // Storing a setting waits for the disk, so it is not done in mid-drag.
  connect(slider, &QSlider::sliderMoved, value, show_value);
  connect(slider, &QSlider::sliderMoved, this,
          [this, view_at](int percent) { workspace_.session.set_view(view_at(percent)); });
  connect(slider, &QSlider::valueChanged, value, show_value);
  connect(slider, &QSlider::valueChanged, this,
          [this, view_at](int percent) { workspace_.choose_view(view_at(percent)); });
  connect(overlay_, &QCheckBox::toggled, slider, &QWidget::setEnabled);

  auto* grid = new QGridLayout;
  auto* threshold = new QHBoxLayout;
  threshold->setSpacing(kSpacing);
  threshold->addWidget(value);
  threshold->addWidget(slider);
  grid->addWidget(ghost_, 0, 0);
  grid->addWidget(overlay_, 1, 0);
  grid->addWidget(new Preview(workspace_.editor), 0, 1, 2, 1);
  grid->addLayout(threshold, 2, 0, 1, 2);
  grid->setSpacing(2);
  return grid;
}

void SidePanel::show_legend() {
  const QRgb colour = workspace_.editor.drawing().colour;
  if (std::exchange(legend_colour_, colour) == colour) return;
  const auto show = [&](QAbstractButton& button, const Led& led) {
    QPixmap cell = QPixmap::fromImage(paint_led(led, colour, qRound(kLegendSide * devicePixelRatioF())));
    cell.setDevicePixelRatio(devicePixelRatioF());
    button.setIconSize({kLegendSide, kLegendSide});
    button.setIcon(cell);
  };
  show(*ghost_, {.ghost = true});
  show(*overlay_, {.glow = Led::kBrightest});
}

void SidePanel::refresh() {
  const Assistant& assistant = workspace_.assistant;
  const std::vector<Choice> choices = assistant.choices();
  heading_->setText(assistant.tidying() ? "Tidy as" : "Suggestions");
  for (int index = 0; index < kMaxSuggestions; ++index) {
    cards_[index]->show_choice(index < std::ssize(choices) ? &choices[index] : nullptr,
                               workspace_.editor.drawing().colour, assistant.picked() == index);
  }
  names_->show_names(assistant.names());
  show_legend();
  const auto& pinned = workspace_.session.pinned();
  pin_->setText(pinned ? " I am drawing: " + without_mnemonics(QString::fromStdString(*pinned))
                       : " I am drawing…");
}

}  // namespace inkling
