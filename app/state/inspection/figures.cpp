#include "app/state/inspection/figures.h"

#include "app/state/session/text.h"

namespace inkling {

std::vector<Figure> figures(const estimate::Design& design, const estimate::Estimate& estimate) {
  const Microseconds wire = estimate.wire_out + estimate.wire_back;
  return {{"Cycles", text::count(estimate.cycles())},
          {"  waiting for memory", text::count(estimate.memory_cycles)},
          {"  waiting for vector work", text::count(estimate.vector_cycles)},
          {"An attention block's cycles", text::count(estimate.attention_cycles)},
          {"Array in use", text::percent(estimate.utilisation)},
          {"Peak operations", text::metric(estimate.roof.peak) + "/s"},
          {"Delivered", text::metric(estimate.delivered) + "/s"},
          {"On the chip", text::duration(estimate.chip)},
          {"On the wire", design.baud > 0 ? text::duration(wire) : "left out"},
          {"For each drawing", text::duration(estimate.pin_to_pin() / design.batch)},
          {"Most time goes on", std::string(bottleneck(estimate))}};
}

std::string describe(const estimate::Design& design) {
  const std::string side = std::to_string(design.side);
  std::string words = side + " × " + side;
  words += design.dataflow == estimate::Dataflow::kOutputStationary ? " output" : " weight";
  words += "-stationary at " + text::count(design.megahertz) + " MHz, memory width " +
           text::count(design.memory_width);
  words += design.double_buffering ? ", double-buffered" : ", single-buffered";
  if (design.zero_skipping) words += ", skipping zeros";
  if (design.baud > 0) words += ", " + text::baud(design.baud);
  words += design.offload == Offload::kModel ? "; the whole model" : "; attention only";
  return words + ", batch " + text::count(design.batch);
}

}  // namespace inkling
