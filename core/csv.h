// Tables as spreadsheets and NumPy save them.
#pragma once

#include <climits>
#include <string>
#include <string_view>
#include <vector>

namespace inkling {

struct CsvRow {
  int line = 0;                     ///< Where it starts, from 1.
  std::vector<std::string> fields;  ///< Without quotes, the spaces around them, or empty ones at the end.
};

/// What most lines have between their fields: a tab, ';', '|', ',' or else ' '.
char csv_separator(std::string_view text);

/// The text is UTF-8, with any line ends. Rows with nothing in them are left out, and so are lines that start
/// with '#' and Excel's "sep=" line. Throws Error for a quote that is never closed, and past `most_fields`.
std::vector<CsvRow> split_csv(std::string_view text, int most_fields = INT_MAX);

/// Text as one field: quoted if it must be, and never a formula to a spreadsheet.
std::string csv_field(std::string_view text);

}  // namespace inkling
