#pragma once

#include <QWidget>

#include "app/state/what_if/what_if.h"

namespace inkling {

/// The presets, and a control for each part of the scenario.
QWidget* make_design_form(what_if::WhatIf& what_if);

}  // namespace inkling
