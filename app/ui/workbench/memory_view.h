#pragma once

#include <QScrollArea>

#include "app/ui/workbench/matrix_view.h"

class QVBoxLayout;

namespace inkling {

/// All of a scene's matrices, one under another. Where there are many, those that are not in use are folded.
class MemoryView : public QScrollArea {
 public:
  explicit MemoryView(inspection::Playback& playback);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void refresh();

  inspection::Playback& playback_;
  QVBoxLayout* column_;
  std::vector<MatrixView*> matrices_;
  int shown_cycle_ = -1;
};

}  // namespace inkling
