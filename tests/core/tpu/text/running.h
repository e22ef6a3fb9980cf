#pragma once

#include "core/tpu/simulator.h"
#include "core/tpu/text/assembly.h"

namespace inkling::tpu {

inline Run run_on(Device& device, const Assembly& assembly, int program = 0) {
  device.load(assembly.image);
  return device.run(assembly.image->programs[program], {&assembly.data[program].input, 1}).front();
}

inline Run simulate(const Assembly& assembly, int program = 0) {
  Simulator simulator(assembly.image);
  return run_on(simulator, assembly, program);
}

/// The values of the text's first output, row by row.
inline std::vector<double> output_of(std::string_view text) {
  const Assembly assembly = assemble(text);
  return read_outputs(assembly, 0, simulate(assembly).output).at(0).values.values;
}

}  // namespace inkling::tpu
