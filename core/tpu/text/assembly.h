// Turns the text of a .tpu file into an image. docs/assembler.md describes the text.
#pragma once

#include <memory>

#include "core/error.h"
#include "core/tpu/image.h"
#include "core/tpu/text/named_matrix.h"

namespace inkling::tpu {

inline constexpr int kMaxSourceBytes = 2'000'000;
/// For all of a file's programs together.
inline constexpr int kMaxSourceCycles = 1'000'000;

/// Its message starts with the line, as in "line 3: ...".
class SourceError : public Error {
 public:
  SourceError(int line, const std::string& cause)
      : Error("line " + std::to_string(line) + ": " + cause), line_(line) {}

  int line() const { return line_; }

 private:
  int line_;
};

struct Warning {
  int line = 0;
  std::string text;  ///< It names the lines itself.
};

/// What the text gave one of the image's programs, beside its instructions.
struct ProgramData {
  std::vector<NamedMatrix> matrices;  ///< The weights declared before its end, and its own.
  Bytes input;
};

struct Assembly {
  std::shared_ptr<const Image> image;
  std::vector<ProgramData> data;  ///< One for each of the image's programs.
  std::vector<int> lines;         ///< One for each word of its code.
  std::vector<Warning> warnings;
};

/// Also runs each program on the simulator, to find its hazards and to stop one that is too long.
/// Throws SourceError.
Assembly assemble(std::string_view text);

struct NamedOutput {
  std::string name;
  DenseMatrix values;
};

/// The matrices in what a run of that program gave. If it declares none, they are one matrix with a row for
/// each word.
std::vector<NamedOutput> read_outputs(const Assembly& assembly, int program, const Bytes& output);

}  // namespace inkling::tpu
