// What the workbench's three pages of a machine share: the array in the middle, over the transport and the
// timeline.
#pragma once

#include <QSplitter>

#include "app/state/inspection/inspector.h"

class QVBoxLayout;

namespace inkling {

class MachinePage : public QSplitter {
 public:
  ~MachinePage() override;

  inspection::Playback& playback() { return playback_; }

 protected:
  enum class Subject { kDrawing, kOwnWork };

  /// On a page of the user's own work, keys do not reach the drawing.
  explicit MachinePage(Subject subject);

  /// A layout with no margins.
  static QVBoxLayout* make_column(QWidget& widget);

  // A page adds its columns from the left. Widths are for lines of text 14 pixels high.
  void add_column(QWidget* column, int width, int stretch);
  void add_array(bool with_vector_unit);
  /// The memory, over the chosen cell's sum.
  void add_memory();
  /// The listing, under a choice of program if there are several.
  QWidget* make_listing(bool notes_first);

  bool event(QEvent* event) override;
  void hideEvent(QHideEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  Subject subject_;
  inspection::Playback playback_;
  std::vector<std::pair<int, int>> columns_;  ///< Each one's width, and its share of what is left.
};

/// The drawing's pass.
class DrawingPage : public MachinePage {
 public:
  explicit DrawingPage(const inspection::Inspector& inspector);
};

}  // namespace inkling
