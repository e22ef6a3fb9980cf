#pragma once

#include <QLabel>

#include "app/ui/widgets/canvas.h"
#include "app/ui/window/workspace.h"

namespace inkling {

/// The line under the grid, which names the keys that matter just now. It also sets the empty grid's hint.
class Tips : public QLabel {
 public:
  Tips(const Workspace& workspace, Canvas& canvas);

 private:
  QStringList tips() const;
  void refresh();

  const Workspace& workspace_;
  Canvas& canvas_;
};

}  // namespace inkling
