// A kit is a folder with all that a board's bitstream is built from. The program carries the sources, so a
// kit needs no checkout.
#pragma once

#include <QStringList>

#include "core/tpu/image.h"

namespace inkling::firmware {

/// The names of the folders in firmware/boards.
QStringList boards();

/// Writes the RTL, the board's wrapper and pins, what the memories hold at power-up, and bitstream.tcl. The
/// folder must be new or empty, so that nobody's edits are lost. Throws Error.
void write_kit(const QString& folder, const QString& board, const tpu::Image& image);

}  // namespace inkling::firmware
