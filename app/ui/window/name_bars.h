#pragma once

#include <QWidget>
#include <span>
#include <vector>

#include "core/completer/completer.h"

namespace inkling {

/// The likeliest names for the drawing, each with a bar for its probability.
class NameBars : public QWidget {
 public:
  static constexpr int kRows = 3;

  NameBars();

  void show_names(std::span<const Name> names);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  std::vector<Name> names_;
};

}  // namespace inkling
