// Joins an editor to a session. Each change of the ink goes to the session, and what the user accepts of its
// suggestions, of Tidy or of Insert comes back as one undo step.
#pragma once

#include "app/state/editor/editor.h"
#include "app/state/session/session.h"

namespace inkling {

/// One of the drawings to pick from.
struct Choice {
  std::string shape;  ///< Empty if it has no name.
  Grid ink;
  Grid ghost;
  bool changes_nothing = false;
};

class Assistant : public QObject {
  Q_OBJECT

 public:
  /// Both must outlive it.
  Assistant(Editor& editor, Session& session);

  /// The session's suggestions or, in Tidy's preview, the clean drawings. Best first.
  std::vector<Choice> choices() const;
  /// Which of them the grid shows.
  std::optional<int> picked() const;
  void pick(int index);
  /// The likeliest names, led by that of the choice on show. That one may be empty, or have no probability.
  std::vector<Name> names() const;

  /// Inks the preview or the ghost. If the ghost is for an earlier snapshot, this waits for the result of the
  /// drawing as it stands, and inks that only if it is the same ghost.
  void accept();
  /// Likewise, for the ghost's stroke at or beside that cell or, without one, for its next stroke.
  void accept_stroke(std::optional<Cell> cell = std::nullopt);
  /// Takes away the preview or, without one, the ghost and the overlay.
  void dismiss();

  /// Previews a clean drawing in the ink's place, once there is a result for that. Again, it shows the next.
  void tidy();
  bool tidying() const { return !tidied_.empty(); }
  /// Previews that shape of the library on top of the ink.
  void insert(const std::string& name);

 Q_SIGNALS:
  /// The drawing, the choices, the pick or the names.
  void changed();
  /// Why Tidy has nothing to show.
  void declined(const QString& reason);

 private:
  void when_up_to_date(std::function<void()> intent);
  void when_ghost_stands(const std::function<void()>& intent);
  void begin_tidy();
  void show_tidied(int index);
  Grid stroke_at(std::optional<Cell> cell) const;
  Selection::Draw drawer_of(const std::string& name) const;

  Editor& editor_;
  Session& session_;
  std::function<void()> awaited_;  ///< What the user has asked of the drawing as it stands.
  std::optional<Grid> previewed_;  ///< The drawing as the preview on show would leave it.
  std::vector<Tidied> tidied_;
  int tidy_pick_ = 0;
};

}  // namespace inkling
