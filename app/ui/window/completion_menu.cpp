#include "app/ui/window/completion_menu.h"

#include "app/ui/widgets/icons.h"
#include "app/ui/window/gallery.h"

namespace inkling {

CompletionMenu::CompletionMenu(Workspace& workspace, Canvas& canvas, QWidget* parent)
    : QMenu("&Suggestions", parent),
      accept(new QAction("&Accept", this)),
      accept_stroke(new QAction("Accept the &Next Stroke", this)),
      dismiss(new QAction("&Dismiss", this)),
      tidy(new QAction(make_icon(Icon::kTidy), "&Tidy", this)),
      insert(new QAction(make_icon(Icon::kInsert), "Insert a &Shape…", this)),
      gallery(new QAction(make_icon(Icon::kSearch), "&I Am Drawing…", this)),
      unpin(new QAction(make_icon(Icon::kClose), "&Unpin the Shape", this)),
      show_ghost(new QAction("Show the &Ghost", this)),
      show_overlay(new QAction("Show the &Overlay", this)),
      workspace_(workspace),
      canvas_(canvas) {
  Session& session = workspace.session;
  Assistant& assistant = workspace.assistant;
  // Anywhere but on the grid, or without a ghost, Tab moves the focus as usual.
  accept->setShortcut(Qt::Key_Tab);
  accept->setShortcutContext(Qt::WidgetShortcut);
  accept->setAutoRepeat(false);
  canvas.addAction(accept);
  accept_stroke->setShortcut(Qt::Key_N);
  dismiss->setShortcut(Qt::Key_Escape);
  tidy->setShortcut(Qt::Key_T);
  tidy->setAutoRepeat(false);
  insert->setShortcut(Qt::Key_I);
  gallery->setShortcut(QKeySequence::Find);
  connect(accept, &QAction::triggered, &assistant, &Assistant::accept);
  connect(accept_stroke, &QAction::triggered, &assistant, [&assistant] { assistant.accept_stroke(); });
  connect(&canvas, &Canvas::ghost_clicked, &assistant, &Assistant::accept_stroke);
  connect(dismiss, &QAction::triggered, &assistant, &Assistant::dismiss);
  connect(tidy, &QAction::triggered, &assistant, &Assistant::tidy);
  connect(tidy, &QAction::triggered, &canvas, qOverload<>(&QWidget::setFocus));
  connect(insert, &QAction::triggered, this, &CompletionMenu::choose_to_insert);
  connect(gallery, &QAction::triggered, this, &CompletionMenu::choose_to_pin);
  connect(unpin, &QAction::triggered, &session, [&session] { session.pin(std::nullopt); });

  addActions({accept, accept_stroke, dismiss});
  addSeparator();
  for (int index = 0; index < kMaxSuggestions; ++index) {
    const QString number = QString::number(index + 1);
    picks_ += addAction("Pick Suggestion &" + number, number, this, [this, index] { pick(index); });
  }
  addSeparator();
  addActions({tidy, insert});
  addSeparator();
  addActions({gallery, unpin});
  add_letters_switch();
  addSeparator();
  add_switch(show_ghost, &View::ghost, Qt::Key_S);
  add_switch(show_overlay, &View::overlay, Qt::Key_V);

  connect(&assistant, &Assistant::changed, this, &CompletionMenu::refresh);
  refresh();
}

void CompletionMenu::pick(int index) {
  if (!workspace_.assistant.tidying()) show_ghost->setChecked(true);
  workspace_.assistant.pick(index);
  canvas_.setFocus();
}

void CompletionMenu::add_switch(QAction* action, bool View::*option, const QKeySequence& shortcut) {
  action->setCheckable(true);
  action->setChecked(workspace_.session.view().*option);
  action->setShortcut(shortcut);
  addAction(action);
  connect(action, &QAction::toggled, this, [this, option](bool on) {
    View view = workspace_.session.view();
    view.*option = on;
    workspace_.choose_view(view);
  });
}

void CompletionMenu::add_letters_switch() {
  QAction* action =
      addAction("Suggest &Letters and Digits", this, [this](bool on) { workspace_.choose_letters(on); });
  action->setCheckable(true);
  action->setChecked(!workspace_.session.pictures_only());
}

/// Of the shapes that the model knows.
Gallery* CompletionMenu::open_gallery(const QString& title, const QString& outcome) {
  const Session& session = workspace_.session;
  const std::vector<std::string>& labels = session.options().model->labels();
  const Lessons& lessons = workspace_.teacher.contents().lessons;
  Gallery::Shapes shapes;
  for (const Shape& shape : session.library()->shapes) {
    if (std::ranges::find(labels, shape.name) == labels.end()) continue;
    if (session.pictures_only() && shape.group == kLetters) continue;
    const bool taught = std::ranges::find(lessons, shape.name, &Lesson::name) != lessons.end();
    shapes[taught ? "" : shape.group].push_back(&shape);
  }
  auto* dialog = new Gallery(title, outcome, shapes, workspace_.editor.drawing().colour, parentWidget());
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  connect(dialog, &Gallery::teach_wanted, this, &CompletionMenu::teach_wanted);
  canvas_.setFocus();
  dialog->open();
  return dialog;
}

void CompletionMenu::choose_to_pin() {
  connect(open_gallery("I Am Drawing…", "Choose one, and the suggestions follow it."), &Gallery::chosen, this,
          [this](const QString& shape) { workspace_.session.pin(shape.toStdString()); });
}

void CompletionMenu::choose_to_insert() {
  connect(open_gallery("Insert a Shape", "Choose one, then move and resize it on the grid."),
          &Gallery::chosen, this,
          [this](const QString& shape) { workspace_.assistant.insert(shape.toStdString()); });
}

void CompletionMenu::refresh() {
  const Session& session = workspace_.session;
  const Editor& editor = workspace_.editor;
  accept->setEnabled(editor.previewing() || !session.ghost().empty());
  accept_stroke->setEnabled(accept->isEnabled() && !editor.previewing());
  dismiss->setEnabled(accept->isEnabled() || session.overlay() != Probabilities{});
  tidy->setEnabled(!editor.ink().empty());
  unpin->setEnabled(session.pinned().has_value());
  const auto choices = std::ssize(workspace_.assistant.choices());
  for (int index = 0; index < kMaxSuggestions; ++index) picks_[index]->setEnabled(index < choices);
}

}  // namespace inkling
