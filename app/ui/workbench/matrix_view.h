// One of a scene's matrices, under its name, with the entries that are read or written lit.
#pragma once

#include <QWidget>

#include "app/state/inspection/playback.h"

class QLabel;
class QTableView;

namespace inkling {

class MatrixModel;

/// A click follows a number. It scrolls by itself to what is lit.
class MatrixView : public QWidget {
 public:
  using Edit = std::function<void(inspection::Place, int value)>;

  /// Of the scene's matrix at `index`. With `edit`, its entries can be typed over.
  MatrixView(inspection::Playback& playback, int index, Edit edit = {});

  /// The scene must have that matrix. A folded one shows only its name, until that is clicked.
  void refresh(bool folded = false);

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  void fit_to_entries();

  inspection::Playback& playback_;
  int index_;
  bool folded_ = false;
  bool held_open_ = false;
  int shown_cycle_ = -1;
  QLabel* heading_;
  MatrixModel* model_;
  QTableView* table_;
};

}  // namespace inkling
