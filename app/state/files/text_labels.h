// What programs print around a grid's cells, and that is no part of the drawing.
#pragma once

#include <QStringList>

namespace inkling {

/// Takes out a row of column numbers and a column of row numbers, such as pandas and spreadsheets add. The
/// lines keep their places, and a heading becomes a title.
void drop_numbering(QStringList& lines);

/// If the lines are what `inkling-cli predict` prints, inks the suggestion and takes out the names.
/// Returns whether there was a suggestion.
bool accept_prediction(QStringList& lines);

}  // namespace inkling
