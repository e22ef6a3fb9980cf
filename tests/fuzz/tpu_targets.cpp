#include "tests/fuzz/tpu_targets.h"

#include <stdexcept>

#include "core/tpu/matmul/matmul.h"
#include "core/tpu/matmul/matrix_csv.h"
#include "core/tpu/text/disassembler.h"
#include "resources/programs.h"
#include "tests/core/tpu/text/running.h"

namespace inkling {

using namespace tpu;

void feed_program(std::string_view input) {
  const Assembly assembly = assemble(input);
  for (int n = 0; n < std::ssize(assembly.data); ++n) read_outputs(assembly, n, simulate(assembly, n).output);
  try {
    const Assembly again = assemble(disassemble(*assembly.image));
    if (again.image->code != assembly.image->code || again.image->weights != assembly.image->weights)
      throw Error("it gives another image");
  } catch (const Error& error) {
    throw std::logic_error(std::string("the disassembly does not assemble back: ") + error.what());
  }
}

std::vector<std::string> program_seeds() {
  const std::vector<std::string_view> examples = resources::programs();
  std::vector<std::string> seeds(examples.begin(), examples.end());
  seeds.emplace_back(
      "weights W 40x8 = identity\nprogram \"a b\" input_bytes=66 output_bytes=16\nunpack a8 = a0 length=16\n"
      "add a8 = a8 + w1+hint length=9 narrow\nnorm a8 = a8, w0 length=8 count=2 epsilon=3\n"
      "matmul a384 = a8 * w2 length=9 count=2 out_step=1 bias fold swap bytes beside_vector=1\nhalt bytes");
  return seeds;
}

void feed_matrix(std::string_view input) {
  const DenseMatrix matrix = parse_matrix(input).values;
  if (parse_matrix(to_csv(matrix)).values != matrix)
    throw std::logic_error("a matrix changes when it is written and read");
  DenseMatrix column(matrix.columns, 1);
  std::copy_n(matrix.values.begin(), matrix.columns, column.values.begin());
  Simulator simulator(nullptr);
  matmul(matrix, column, simulator);
}

std::vector<std::string> matrix_seeds() {
  return {"1,-2,300\r\n4,5,40000\r\n", "A title\nx;y\n\"1,5\";2\n3;4e-3\n", ",0,1\n0,1.5,2\n1,3,1e100\n",
          "# header\n1.0e+00 2.5e-300\n"};
}

}  // namespace inkling
