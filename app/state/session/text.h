// Numbers as the latency table, the docks and the CLI write them. The user's locale plays no part.
#pragma once

#include <string>

#include "backends/backend.h"

namespace inkling::text {

/// "3.14"
std::string fixed(double value, int decimals);
/// "19,904"
std::string count(std::int64_t value);
/// "4.21", "42.1" or "421"
std::string three_figures(double value);
/// "24.1 µs" or "1.30 ms"
std::string duration(Microseconds time);
/// "66%", "3.4%" or "0.012%", from a share of 1.
std::string percent(double share);
/// "12.8 G" or "91.8 T", for a unit to follow.
std::string metric(double value);
/// "12 Mbaud"
std::string baud(int rate);

}  // namespace inkling::text
