// The Edit menu, and the clipboard.
#pragma once

#include <QMenu>

#include "app/state/editor/editor.h"
#include "app/ui/widgets/notice_bar.h"

class QMimeData;

namespace inkling {

/// Its parent is the window.
class EditMenu : public QMenu {
 public:
  EditMenu(Editor& editor, NoticeBar& notices, QWidget* parent);

  /// Takes a picture or a text grid as the drawing, in one undo step.
  void paste(const QMimeData& mime);

 private:
  void copy() const;

  Editor& editor_;
  NoticeBar& notices_;
};

}  // namespace inkling
