#include "app/state/session/result.h"

#include "app/state/session/text.h"

namespace inkling {
namespace {

/// Passes calls on to a backend, and keeps the timing of the first, which is the naming pass.
class FirstCallTimer : public Predictor {
 public:
  FirstCallTimer(Backend& backend, std::optional<Timing>& timing) : backend_(backend), timing_(timing) {}

  const std::vector<std::string>& labels() const override { return backend_.labels(); }

  void predict(std::span<const Query> queries, std::span<Prediction> predictions) override {
    backend_.predict(queries, predictions);
    if (!timing_) timing_ = backend_.timing();
  }

 private:
  Backend& backend_;
  std::optional<Timing>& timing_;
};

}  // namespace

Result complete_and_time(const Complete& complete, Backend& backend, const Snapshot& snapshot,
                         const Context& context) {
  Result result;
  result.snapshot = snapshot.number;
  FirstCallTimer timer(backend, result.naming);
  const auto start = std::chrono::steady_clock::now();
  result.completion = complete(timer, snapshot.ink, context);
  result.wall = std::chrono::steady_clock::now() - start;
  return result;
}

QString latency_text(const Result& result) {
  if (!result.naming) return {};
  const auto duration_text = [](Microseconds time) { return QString::fromStdString(text::duration(time)); };
  const Timing& pass = *result.naming;
  if (pass.simulated && pass.chip) {
    return QString("pass on chip and wire %1 modelled  ·  simulating the completion %2 measured")
        .arg(duration_text(pass.chip->pin_to_pin()), duration_text(result.wall));
  }
  return QString("pass %1 measured  ·  completion %2 measured")
      .arg(duration_text(pass.wall), duration_text(result.wall));
}

}  // namespace inkling
