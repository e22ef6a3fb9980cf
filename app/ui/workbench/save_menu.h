// Saves what a page of the workbench shows: its views as pictures, and its run as CSV or as a waveform.
#pragma once

#include <QMenu>

#include "app/state/inspection/playback.h"

namespace inkling {

/// Has the menu offer a picture of this view, under its accessible name.
template <typename View>
View* picturable(View* view) {
  view->setProperty("picturable", true);
  return view;
}

/// Empty if the user cancels. `suggestion` has the suffix that a name without one gets.
QString ask_where_to_save(QWidget& parent, const QString& suggestion, const QString& kind);

using SaveReport = std::function<void(const QString& words, bool failed)>;

/// Fills the menu for that page. `playback` is null if it shows no run.
void fill_save_menu(QMenu& menu, QWidget& page, const inspection::Playback* playback,
                    const SaveReport& report);

}  // namespace inkling
