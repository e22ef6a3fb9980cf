// The Edit menu, and the clipboard.
#pragma once

#include <QMenu>

#include "app/ui/widgets/notice_bar.h"
#include "app/ui/window/workspace.h"

class QMimeData;

namespace inkling {

/// Its parent is the window.
class EditMenu : public QMenu {
 public:
  EditMenu(Workspace& workspace, NoticeBar& notices, QWidget* parent);

  /// Takes a picture, a text grid or code as the drawing, in one undo step. A guess is shown first.
  void paste(const QMimeData& mime);

 private:
  /// The selection or, without one, the whole drawing.
  Drawing chosen() const;
  void copy_as_code();

  Workspace& workspace_;
  Editor& editor_;
  NoticeBar& notices_;
};

}  // namespace inkling
