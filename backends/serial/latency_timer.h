// An FTDI bridge holds a short reply back until its latency timer runs out: 16 ms by default, which is more
// than ten completions.
#pragma once

#include <QSerialPort>
#include <chrono>
#include <filesystem>
#include <optional>
#include <string>

#include "backends/serial/discovery.h"

namespace inkling::serial {

/// Nothing if the port has none, or the system does not say.
std::optional<std::chrono::milliseconds> read_latency_timer(const QSerialPort& port,
                                                            const std::filesystem::path& sysfs = kSysfsPorts);

/// Lowers an open port's timer to 1 ms, if it has one that is higher. Returns what the user must do where
/// that cannot be done from here, and otherwise nothing.
std::string lower_latency_timer(const QSerialPort& port, const std::filesystem::path& sysfs = kSysfsPorts);

}  // namespace inkling::serial
