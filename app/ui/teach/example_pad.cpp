#include "app/ui/teach/example_pad.h"

#include <QAction>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>
#include <QToolButton>

#include "app/ui/widgets/canvas.h"
#include "app/ui/widgets/icons.h"
#include "app/ui/widgets/thumbnail.h"
#include "app/ui/widgets/tool_bar.h"
#include "app/ui/widgets/tools_menu.h"
#include "core/error.h"

namespace inkling {
namespace {

constexpr int kThumbnailSide = 52;

Grid recall_example(const QStringList& draft, int index) {
  try {
    return from_hex(draft.value(index).toStdString());
  } catch (const Error&) {
    return {};
  }
}

/// The main grid's tools, with their keys.
QToolBar* make_tools(Editor& editor, QWidget* parent) {
  auto* edit = new QMenu(parent);
  QAction* undo = edit->addAction(make_icon(Icon::kUndo), "Undo", QKeySequence::Undo, &editor, &Editor::undo);
  QAction* redo = edit->addAction(make_icon(Icon::kRedo), "Redo", QKeySequence::Redo, &editor, &Editor::redo);
  QAction* clear =
      edit->addAction(make_icon(Icon::kClear), "Clear", QKeySequence::Delete, &editor, &Editor::erase);
  clear->setShortcutContext(Qt::WidgetWithChildrenShortcut);  // In the lists, the key deletes from those.
  parent->addAction(clear);
  QObject::connect(&editor, &Editor::changed, edit, [=, &editor] {
    undo->setEnabled(editor.can_undo());
    redo->setEnabled(editor.can_redo());
  });
  return make_tool_bar({new ToolsMenu(editor, parent), edit}, parent);
}

}  // namespace

ExamplePad::ExamplePad(const Editor& main_editor, Settings& settings)
    : main_editor_(main_editor),
      settings_(settings),
      draft_key_(settings.claim("teach/examples")),
      canvas_(new Canvas(editor_)),
      buttons_(new QButtonGroup(this)) {
  canvas_->setAccessibleName("Example");
  canvas_->setMinimumSize(320, 320);
  auto* examples = new QHBoxLayout;
  for (int index = 0; index < kExamples; ++index) {
    examples_[index] = recall_example(settings.get(draft_key_.name, QStringList()), index);
    auto* button = new QToolButton;
    button->setCheckable(true);
    button->setIconSize({kThumbnailSide, kThumbnailSide});
    button->setAccessibleName(QString("Example %1").arg(index + 1));
    button->setToolTip(QString("Example %1 (Alt+%1)").arg(index + 1));
    button->setShortcut(QString("Alt+%1").arg(index + 1));
    buttons_->addButton(button, index);
    examples->addWidget(button);
  }

  auto* actions = new QHBoxLayout;
  const auto add_button = [&](const QString& text, auto action) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, action);
    actions->addWidget(button);
  };
  add_button("Copy the &Drawing", [this] { editor_.set_ink(main_editor_.ink()); });
  add_button("Ne&xt Example", [this] { select((selected_ + 1) % kExamples); });

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addWidget(make_tools(editor_, this));
  column->addWidget(canvas_, 1);
  column->addLayout(examples);
  column->addLayout(actions);

  connect(buttons_, &QButtonGroup::idClicked, this, &ExamplePad::select);
  connect(&editor_, &Editor::ink_changed, this, &ExamplePad::take_ink);
  connect(&editor_, &Editor::changed, this, &ExamplePad::store_draft);
  select(0);
}

std::vector<Grid> ExamplePad::drawings() const {
  std::vector<Grid> drawings(examples_.begin(), examples_.end());
  std::erase(drawings, Grid{});
  return drawings;
}

void ExamplePad::clear() {
  examples_.fill({});
  select(0);
  take_ink();
  store_draft();
}

void ExamplePad::showEvent(QShowEvent* /*event*/) {
  Brush brush = editor_.brush();
  brush.pixel_perfect = main_editor_.brush().pixel_perfect;
  editor_.set_brush(brush);
  select(selected_);
}

void ExamplePad::select(int index) {
  const Drawing drawing{examples_[index], main_editor_.drawing().colour};
  selected_ = index;
  editor_.reset(drawing);
  buttons_->button(index)->setChecked(true);
  canvas_->set_hint(index == 0 ? "Draw your shape" : "Draw it again",
                    index == 0 ? "whole, and fairly large" : "a little differently");
  canvas_->setFocus();
  show_examples();
}

void ExamplePad::take_ink() {
  examples_[selected_] = editor_.ink();
  show_examples();
  Q_EMIT changed();
}

void ExamplePad::store_draft() {
  if (editor_.in_gesture()) return;  // Each write waits for the disk.
  QStringList draft;
  for (const Grid& example : examples_) draft += QString::fromStdString(to_hex(example));
  settings_.set(draft_key_.name, draft);
}

void ExamplePad::show_examples() {
  for (int index = 0; index < kExamples; ++index) {
    buttons_->button(index)->setIcon(
        make_thumbnail({examples_[index], editor_.drawing().colour}, kThumbnailSide, devicePixelRatioF()));
  }
}

}  // namespace inkling
