#pragma once

#include <QWidget>

#include "app/state/editor/editor.h"

namespace inkling {

/// The drawing at its true size, and at twice that.
class Preview : public QWidget {
 public:
  explicit Preview(const Editor& editor);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  const Editor& editor_;
};

}  // namespace inkling
