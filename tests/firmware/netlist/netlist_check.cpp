// Talks to the synthesised netlist through its UART pins, as the FPGA backend talks to a board.
#include <iostream>

#include "backends/serial/connection.h"
#include "backends/serial/verify.h"
#include "core/compiler/compiler.h"
#include "core/grid/raster.h"
#include "tests/backends/serial/bench_board.h"

namespace inkling::serial {
namespace {

/// Returns whether the host had to upload anything.
bool check(BenchBoard& board, const Model& original, const std::string& what) {
  const auto model = std::make_shared<const Model>(original);
  const auto passed = [&](const std::string& step) {
    std::cout << what << ": " << step << " (clock " << board.clocks() << ")\n" << std::flush;
  };
  bool uploaded = false;
  Connection connection(
      board, std::make_shared<tpu::Image>(tpu::compile(*model)), kBaudRates.back(),
      [&](const BackendState& state) { uploaded = uploaded || state.detail.starts_with("Uploading"); });
  connection.connect();
  passed("the memory's checksums and the known-answer test are right");
  Verifier(connection, model, Offload::kModel).check(line({2, 3}, {13, 3}) | line({2, 3}, {6, 12}));
  passed("a naming pass and a hinted one agree with the simulator");
  return uploaded;
}

}  // namespace
}  // namespace inkling::serial

int main() {
  using namespace inkling;
  try {
    serial::BenchBoard board({});
    Model model = shipped_model();
    if (serial::check(board, model, "at power-up"))
      throw Error("the block RAMs did not hold the shipped model");
    for (float& weight : model[model.tensors().label_table].last(kWidth)) weight = -weight;
    if (!serial::check(board, model, "after an upload")) throw Error("a changed model was not uploaded");
  } catch (const std::exception& error) {
    std::cerr << "netlist_check: " << error.what() << '\n';
    return 1;
  }
}
