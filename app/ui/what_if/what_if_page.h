#pragma once

#include <QWidget>

#include "app/state/what_if/what_if.h"

namespace inkling {

/// A workload on a TPU of the user's own design, estimated. While it is hidden it does no work.
class WhatIfPage : public QWidget {
 public:
  explicit WhatIfPage(const Session& session);

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  QLayout* make_sources();
  QLayout* make_views();
  void ask_for_a_list();

  what_if::WhatIf& what_if_;
};

}  // namespace inkling
