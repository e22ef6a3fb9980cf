#include "backends/registry.h"
#include "backends/serial/fpga_backend.h"

namespace inkling {

BackendEntry serial_entry() {
  return {.id = kBoardBackend,
          .title = "FPGA",
          .summary = "The same TPU on a board, or on the virtual one, over a serial link",
          .create = serial::create_fpga_backend,
          .noun = "the TPU",
          .arithmetic = Arithmetic::kTpu};
}

}  // namespace inkling
