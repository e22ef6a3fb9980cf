#pragma once

#include <QWidget>

#include "app/state/inspection/playback.h"

class QLabel;
class QListWidget;

namespace inkling {

/// The chosen cell's sum, written out as far as it has come. The marked line has the operands that are in the
/// cell now, and choosing another line goes to its cycle.
class SumView : public QWidget {
 public:
  explicit SumView(inspection::Playback& playback);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void refresh();

  inspection::Playback& playback_;
  std::optional<inspection::CellSum> sum_;
  QLabel* heading_;
  QLabel* preface_;
  QListWidget* lines_;
  QLabel* outcome_;
};

}  // namespace inkling
