// All the state of one window. The widgets show it, and send it intents.
#pragma once

#include "app/state/editor/editor.h"
#include "app/state/lessons/teacher.h"
#include "app/state/session/session.h"
#include "app/state/storage/document.h"
#include "app/state/storage/recovery.h"
#include "app/state/storage/settings.h"

namespace inkling {

struct Workspace {
  /// The threshold's range, in percent.
  static constexpr int kLowestThreshold = 5;
  static constexpr int kHighestThreshold = 95;

  /// Every change of the ink goes to the session. Throws Error for an unknown backend.
  Workspace(const Places& places, SessionSetup setup);

  /// Inks the ghost, as one undo step. If it is for an earlier snapshot, this waits for the result of the
  /// drawing as it stands, and inks that only if it is the same ghost.
  void accept_ghost();

  // These are remembered for the next start.
  void choose_view(const View& view);
  void choose_colour(QRgb colour);

  const QString data_folder;
  Settings settings;
  Editor editor;
  Document document{editor};
  Recovery recovery;
  Session session;
  Teacher teacher{session, data_folder};

 private:
  void recall_choices();

  std::optional<Grid> awaited_ghost_;
};

}  // namespace inkling
