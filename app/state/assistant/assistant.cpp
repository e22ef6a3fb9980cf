#include "app/state/assistant/assistant.h"

#include <algorithm>

namespace inkling {

Assistant::Assistant(Editor& editor, Session& session) : editor_(editor), session_(session) {
  connect(&editor, &Editor::ink_changed, this, [this](const Grid& ink, Change change) {
    session_.set_ink(ink, change, editor_.order());
    if (ink == previewed_) session_.dismiss();  // A clean shape that has just been inked needs no more.
  });
  connect(&editor, &Editor::changed, this, [this] {
    previewed_ = editor_.previewing() ? std::optional(editor_.ink_with_preview()) : std::nullopt;
    if (!previewed_) tidied_.clear();
    const Brush& brush = editor_.brush();
    session_.set_mirror(brush.mirror_left_right ? std::optional(brush.upright_axis.sum) : std::nullopt);
    Q_EMIT changed();
  });
  connect(&session, &Session::changed, this, &Assistant::changed);
  connect(&session, &Session::snapshot_sent, this, [this] { awaited_ = nullptr; });
  // Queued, because accepting voids the result that the signal's other receivers are yet to read.
  connect(
      &session, &Session::completed, this,
      [this] {
        if (awaited_ && session_.up_to_date()) std::exchange(awaited_, nullptr)();
      },
      Qt::QueuedConnection);
}

std::vector<Choice> Assistant::choices() const {
  const Grid& ink = editor_.ink();
  std::vector<Choice> choices;
  if (editor_.previewing()) {
    for (const Tidied& each : tidied_) choices.push_back({each.shape, each.cells, {}});
  } else {
    for (const Suggestion& each : session_.suggestions())
      choices.push_back({each.shape, ink, each.cells, each.cells.empty()});
  }
  return choices;
}

std::optional<int> Assistant::picked() const {
  if (!editor_.previewing()) return session_.picked();
  return tidying() ? std::optional(tidy_pick_) : std::nullopt;
}

void Assistant::pick(int index) {
  if (!editor_.previewing()) return session_.pick(index);
  if (index >= 0 && index < std::ssize(tidied_)) show_tidied(index);
}

std::vector<Name> Assistant::names() const {
  const Result* result = session_.result();
  if (!result || result->completion.ink.empty()) return {};
  std::vector<Name> names = result->completion.names;
  const std::optional<int> index = picked();
  if (!index) return names;
  const Choice shown = choices()[*index];
  if (shown.changes_nothing) return names;
  auto its_name = std::ranges::find(names, shown.shape, &Name::shape);
  if (its_name == names.end()) its_name = names.insert(its_name, {shown.shape, 0});
  std::rotate(names.begin(), its_name, its_name + 1);
  return names;
}

void Assistant::accept() {
  if (editor_.previewing()) return editor_.land();
  when_ghost_stands([this] { editor_.set_ink(editor_.ink() | session_.ghost()); });
}

void Assistant::accept_stroke(std::optional<Cell> cell) {
  if (editor_.previewing()) return;
  when_ghost_stands([this, cell] {
    const Grid stroke = editor_.brush().with_images(stroke_at(cell)) & session_.ghost();
    // As if it were drawn, so that the rest of the ghost stays.
    if (!stroke.empty()) editor_.set_ink(editor_.ink() | stroke, Change::kDrawn);
  });
}

void Assistant::dismiss() {
  awaited_ = nullptr;
  editor_.previewing() ? editor_.deselect() : session_.dismiss();
}

void Assistant::tidy() {
  if (tidying()) return show_tidied((tidy_pick_ + 1) % static_cast<int>(tidied_.size()));
  editor_.release();
  if (!session_.up_to_date() && session_.worker().state().phase == BackendState::Phase::kFailed) {
    Q_EMIT declined("Tidy needs the network to name the drawing, and the backend has failed.");
    return;
  }
  when_up_to_date([this] { begin_tidy(); });
}

void Assistant::insert(const std::string& name) {
  const Shape* shape = session_.library()->find(name);
  if (!shape) return;
  awaited_ = nullptr;
  tidied_.clear();
  Selection preview(portrait(*shape), editor_.ink(), drawer_of(name), false);
  preview.set_filled(editor_.brush().filled);
  editor_.show_preview(std::move(preview));
}

void Assistant::when_up_to_date(std::function<void()> intent) {
  awaited_ = nullptr;
  if (session_.up_to_date()) return intent();
  awaited_ = std::move(intent);
}

void Assistant::when_ghost_stands(const std::function<void()>& intent) {
  if (session_.ghost().empty()) return;
  when_up_to_date([this, intent, seen = session_.ghost()] {
    if (session_.ghost() == seen) intent();
  });
}

void Assistant::begin_tidy() {
  editor_.deselect();
  tidied_ = session_.tidy();
  if (tidied_.size() > kMaxSuggestions) tidied_.resize(kMaxSuggestions);
  if (tidied_.empty()) {
    Q_EMIT declined("Tidy found no shape in this drawing. Draw more of it, or say what it is with Ctrl+F.");
    return;
  }
  // The user may have picked a suggestion, and so said what the drawing is.
  const int ghost = session_.picked().value_or(0);
  const auto same = ghost > 0
                        ? std::ranges::find(tidied_, session_.suggestions()[ghost].shape, &Tidied::shape)
                        : tidied_.end();
  show_tidied(same == tidied_.end() ? 0 : static_cast<int>(same - tidied_.begin()));
}

void Assistant::show_tidied(int index) {
  tidy_pick_ = index;
  const auto& [shape, cells, filled] = tidied_[index];
  editor_.show_preview({cells, {}, drawer_of(shape), filled});
}

Grid Assistant::stroke_at(std::optional<Cell> cell) const {
  const std::optional<int> index = session_.picked();
  if (!index) return {};
  const Suggestion& ghost = session_.suggestions()[*index];
  const std::vector<Grid> strokes = ghost.strokes.empty() ? std::vector{ghost.cells} : ghost.strokes;
  const Grid there = cell ? line(*cell, *cell) : ~Grid{};
  for (const Grid& reach : {there, dilated(there)}) {
    for (const Grid& stroke : strokes) {
      if (!(stroke & reach & session_.ghost()).empty()) return stroke;
    }
  }
  return {};
}

/// It keeps the library, which teaching may replace while the preview is on show.
Selection::Draw Assistant::drawer_of(const std::string& name) const {
  const Shape* shape = session_.library()->find(name);
  if (!shape) return nullptr;
  return [library = session_.library(), shape](const Box& box, bool filled) {
    return clean_version(*shape, box, filled);
  };
}

}  // namespace inkling
