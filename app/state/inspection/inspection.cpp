#include "app/state/inspection/inspection.h"

#include "core/error.h"
#include "core/model/pass.h"

namespace inkling {

using namespace tpu;

Examiner::Examiner(std::shared_ptr<const Model> model, Offload offload) : model_(std::move(model)) {
  for (const estimate::PrecisionEntry& entry : estimate::kPrecisions)
    narrow_models_.push_back(estimate::with_precision(*model_, entry.precision));
  try {
    driver_ = std::make_unique<Driver>(model_, offload);
  } catch (const Error& error) {
    refusal_ = error.what();
  }
}

Inspection Examiner::inspect(const Grid& ink) {
  const Query query{ink, {}};
  Pass pass(*model_);
  Prediction reference;
  pass.run(query, reference);
  Inspection inspection{model_, ink, {}, {}, refusal_, pass.activations(), {}};

  Prediction prediction;
  for (const Model& narrow : narrow_models_) {
    Pass(narrow).run(query, prediction);
    inspection.narrow_weights.push_back(
        difference(ink, prediction, reference, static_cast<int>(model_->labels().size())));
  }
  if (!driver_) return inspection;

  Recorder recorder(driver_->image());
  driver_->predict(recorder, {}, {&query, 1}, {&prediction, 1});
  inspection.recordings = std::move(recorder).recordings();
  inspection.attention = attention_maps(inspection.recordings, model_->config().heads);
  return inspection;
}

}  // namespace inkling
