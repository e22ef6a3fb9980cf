#include "app/ui/window/completion_menu.h"

#include "app/ui/widgets/icons.h"
#include "app/ui/window/gallery.h"

namespace inkling {

CompletionMenu::CompletionMenu(Workspace& workspace, Canvas& canvas, QWidget* parent)
    : QMenu("&Suggestions", parent),
      accept(new QAction("&Accept", this)),
      dismiss(new QAction("&Dismiss", this)),
      gallery(new QAction(make_icon(Icon::kSearch), "&I Am Drawing…", this)),
      unpin(new QAction(make_icon(Icon::kClose), "&Unpin the Shape", this)),
      show_ghost(new QAction("Show the &Ghost", this)),
      show_overlay(new QAction("Show the &Overlay", this)),
      workspace_(workspace),
      canvas_(canvas) {
  Session& session = workspace.session;
  // Anywhere but on the grid, or without a ghost, Tab moves the focus as usual.
  accept->setShortcut(Qt::Key_Tab);
  accept->setShortcutContext(Qt::WidgetShortcut);
  accept->setAutoRepeat(false);
  canvas.addAction(accept);
  dismiss->setShortcut(Qt::Key_Escape);
  gallery->setShortcut(QKeySequence::Find);
  connect(accept, &QAction::triggered, this, [this] { workspace_.accept_ghost(); });
  connect(dismiss, &QAction::triggered, &session, &Session::dismiss);
  connect(gallery, &QAction::triggered, this, &CompletionMenu::open_gallery);
  connect(unpin, &QAction::triggered, &session, [&session] { session.pin(std::nullopt); });

  addActions({accept, dismiss});
  addSeparator();
  for (int index = 0; index < kMaxSuggestions; ++index) {
    const QString number = QString::number(index + 1);
    picks_ += addAction("Pick Suggestion &" + number, number, this, [this, index] { pick(index); });
  }
  addSeparator();
  addActions({gallery, unpin});
  addSeparator();
  add_switch(show_ghost, &View::ghost, Qt::Key_S);
  add_switch(show_overlay, &View::overlay, Qt::Key_V);

  connect(&session, &Session::changed, this, &CompletionMenu::refresh);
  refresh();
}

void CompletionMenu::pick(int index) {
  show_ghost->setChecked(true);
  workspace_.session.pick(index);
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

void CompletionMenu::open_gallery() {
  Session& session = workspace_.session;
  auto* dialog = new Gallery(*session.library(), session.options().model->labels(),
                             workspace_.editor.drawing().colour, parentWidget());
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  connect(dialog, &Gallery::chosen, &session,
          [&session](const QString& shape) { session.pin(shape.toStdString()); });
  dialog->open();
}

void CompletionMenu::refresh() {
  const Session& session = workspace_.session;
  accept->setEnabled(!session.ghost().empty());
  dismiss->setEnabled(accept->isEnabled() || session.overlay() != Probabilities{});
  unpin->setEnabled(session.pinned().has_value());
  for (int index = 0; index < kMaxSuggestions; ++index) {
    picks_[index]->setEnabled(index < std::ssize(session.suggestions()));
  }
}

}  // namespace inkling
