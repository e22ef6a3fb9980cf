#pragma once

#include <QWidget>

#include "app/ui/workbench/playback.h"

class QLabel;
class QListWidget;

namespace inkling {

/// The chosen cell's sum, written out. The line that the sum has reached is marked, and choosing another line
/// goes to its cycle.
class SumView : public QWidget {
 public:
  explicit SumView(Playback& playback);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void refresh();
  void write_out();

  Playback& playback_;
  std::optional<CellSum> sum_;
  bool stale_ = true;
  Notation notation_ = Notation::kScaled;

  QLabel* heading_;
  QLabel* preface_;
  QLabel* columns_;
  QListWidget* lines_;
  QLabel* outcome_;
};

}  // namespace inkling
