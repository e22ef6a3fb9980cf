// Labels for the powers of ten on a log axis.
#pragma once

#include <QString>

namespace inkling {

/// "0.1", "100" or "10 G"
QString count_decade(int power);

/// "100 ns" or "10 ms", for a power of microseconds.
QString time_decade(int power);

}  // namespace inkling
