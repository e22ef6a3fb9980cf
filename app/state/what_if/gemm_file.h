// A list of matrix products, in SCALE-Sim's GEMM topology CSV. docs/estimate.md has the format.
#pragma once

#include <QByteArray>
#include <QString>

#include "core/tpu/estimate/workload.h"

namespace inkling::what_if {

inline constexpr int kMaxGemmProducts = 10'000;
inline constexpr int kMaxGemmColumns = 64;
inline constexpr int kMaxGemmSize = 100'000'000;  ///< Of M, N and K.
inline constexpr int kMaxGemmBytes = 2 << 20;

struct GemmList {
  estimate::Workload products;
  std::string passed_over;  ///< A sentence that names what plays no part. Empty if all does.
};

/// Throws Error, which names the line.
GemmList parse_gemm(const QByteArray& bytes);

/// Throws Error, which names the file too.
GemmList read_gemm_file(const QString& path);

}  // namespace inkling::what_if
