#pragma once

#include <QListWidget>
#include <optional>
#include <vector>

#include "app/state/files/drawing.h"

namespace inkling {

/// A saved lesson's examples in a row, of which one can be chosen.
class ExampleStrip : public QListWidget {
  Q_OBJECT

 public:
  ExampleStrip();

  /// The choice stays as it is if they are the same as before.
  void show_examples(const std::vector<Grid>& examples, QRgb colour);
  std::optional<Grid> chosen() const;

 private:
  std::vector<Grid> examples_;
};

/// A list item's picture, which keeps its colours when the item is selected.
QIcon list_icon(const Drawing& drawing, const QAbstractItemView& list);

}  // namespace inkling
