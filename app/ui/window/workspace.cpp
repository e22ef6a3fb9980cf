#include "app/ui/window/workspace.h"

namespace inkling {

Workspace::Workspace(const Places& places, SessionSetup setup)
    : data_folder(places.data_folder),
      settings(places.settings_file),
      recovery(data_folder + "/recovery", editor, document),
      session(std::move(setup)) {
  QObject::connect(&editor, &Editor::ink_changed, &session, &Session::set_ink);
  QObject::connect(&session, &Session::snapshot_sent, &editor, [this] { awaited_ghost_.reset(); });
  // Queued, because accepting voids the result that the signal's other receivers are yet to read.
  QObject::connect(
      &session, &Session::completed, &editor,
      [this] {
        if (session.up_to_date() && std::exchange(awaited_ghost_, std::nullopt) == session.ghost())
          accept_ghost();
      },
      Qt::QueuedConnection);
}

void Workspace::accept_ghost() {
  if (session.can_accept()) {
    editor.set_ink(editor.ink() | session.ghost());
  } else if (!session.ghost().empty()) {
    awaited_ghost_ = session.ghost();
  }
}

}  // namespace inkling
