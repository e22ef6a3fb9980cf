#include "backends/meter.h"

namespace inkling {

void Meter::predict(std::span<const Query> queries, std::span<Prediction> predictions) {
  backend_.predict(queries, predictions);
  const Timing call = backend_.timing();
  if (!first_) {
    first_ = total_ = call;
    return;
  }
  total_.wall += call.wall;
  total_.host += call.host;
  if (!total_.chip || !call.chip) return;
  total_.chip->cycles += call.chip->cycles;
  total_.chip->macs += call.chip->macs;
  total_.chip->wire_out += call.chip->wire_out;
  total_.chip->wire_back += call.chip->wire_back;
  total_.chip->saturations += call.chip->saturations;
}

}  // namespace inkling
