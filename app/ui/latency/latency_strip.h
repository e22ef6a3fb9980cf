#pragma once

#include <QToolBar>

#include "app/state/comparison/comparison.h"

namespace inkling {

/// A line along the bottom of the window: each backend's median pass, the newest passes, and buttons.
QToolBar* make_latency_strip(const Comparison& comparison, const QList<QAction*>& actions, QWidget* parent);

}  // namespace inkling
