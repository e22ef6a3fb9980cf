#pragma once

#include <QWidget>

#include "app/state/lessons/teacher.h"

namespace inkling {

/// A progress bar and a button that cancels. It shows only while the teacher is busy.
QWidget* make_learning_bar(Teacher& teacher);

}  // namespace inkling
