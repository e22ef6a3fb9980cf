// What code says about its arrays outside them: in comments, in constants, and in the calls that draw them.
#pragma once

#include <QHash>
#include <QSize>
#include <QString>
#include <optional>
#include <vector>

#include "app/state/files/choices.h"
#include "app/state/files/code/wiring.h"

namespace inkling {

class Hints {
 public:
  explicit Hints(const QString& code);

  /// The sizes that an array of this name may have, the likeliest first. Most belong to something else.
  std::vector<QSize> sizes(const QString& name) const;
  /// Of an array of bytes with this name. Nothing if the code does not say, or says more than one thing.
  std::optional<Layout> layout(const QString& name) const;

  bool has_words = false;  ///< It declares a type of 16 bits.
  std::optional<Wiring> wiring;

 private:
  QHash<QString, QSize> named_sizes_;
  std::vector<QSize> sizes_;
  std::vector<Layout> layouts_;
};

}  // namespace inkling
