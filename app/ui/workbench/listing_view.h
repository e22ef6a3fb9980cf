#pragma once

#include <QTreeWidget>

#include "app/state/inspection/playback.h"

namespace inkling {

/// The program's instructions, with where each is in this cycle. A click goes to an instruction's start. A
/// click on its address, or Space, sets a breakpoint.
class ListingView : public QTreeWidget {
 public:
  enum Column { kAddress, kState, kFirstText, kSecondText };

  /// Each has its note and its text. `notes_first` suits a program whose source is not beside it.
  ListingView(inspection::Playback& playback, bool notes_first);

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void list_instructions();
  void refresh();
  const tpu::TracedInstruction& traced(QTreeWidgetItem* item) const;

  inspection::Playback& playback_;
  bool notes_first_;
  std::shared_ptr<const inspection::ChipReplay> listed_;
  int shown_cycle_ = -1;
};

}  // namespace inkling
