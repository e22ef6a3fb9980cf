#include "app/state/inspection/inspection.h"

#include "core/error.h"
#include "core/model/pass.h"

namespace inkling {

using namespace tpu;

namespace {

/// The simulator, keeping a recording of whatever the driver has it run.
class Recorder final : public Device {
 public:
  Recorder(std::shared_ptr<const Image> image, std::vector<Recording>& recordings)
      : image_(std::move(image)), recordings_(recordings) {}

  std::vector<Run> run(const Program& program, std::span<const Bytes> inputs) override {
    std::vector<Run> runs;
    for (const Bytes& input : inputs) {
      const Machine halted = recordings_.emplace_back(image_, program, input).machine_at(INT32_MAX);
      runs.push_back({halted.output(), Cycles{halted.cycles()}, halted.saturations()});
    }
    return runs;
  }

 private:
  std::shared_ptr<const Image> image_;
  std::vector<Recording>& recordings_;
};

}  // namespace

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

  Recorder recorder(driver_->image(), inspection.recordings);
  driver_->predict(recorder, BackendOptions{}.baud, {&query, 1}, {&prediction, 1});
  for (const Recording& recording : inspection.recordings) {
    const auto& maps = recording.trace().attention;
    inspection.attention.insert(inspection.attention.end(), maps.begin(), maps.end());
  }
  return inspection;
}

}  // namespace inkling
