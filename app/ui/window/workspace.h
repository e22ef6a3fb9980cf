// All the state of one window. The widgets show it, and send it intents.
#pragma once

#include "app/state/assistant/assistant.h"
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

  /// Throws Error for an unknown backend.
  Workspace(const Places& places, SessionSetup setup);

  // These are remembered for the next start.
  void choose_view(const View& view);
  void choose_colour(QRgb colour);
  void choose_letters(bool suggested);

  const QString data_folder;
  Settings settings;
  Editor editor;
  Document document{editor};
  Recovery recovery;
  Session session;
  Assistant assistant{editor, session};
  Teacher teacher{session, data_folder};

 private:
  void recall_choices();
};

}  // namespace inkling
