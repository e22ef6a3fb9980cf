// Adds up what several calls of a backend cost, such as those of one completion.
#pragma once

#include <optional>

#include "backends/backend.h"

namespace inkling {

/// Stands in for the backend, and passes every call on to it.
class Meter final : public Predictor {
 public:
  explicit Meter(Backend& backend) : backend_(backend) {}

  const std::vector<std::string>& labels() const override { return backend_.labels(); }
  void predict(std::span<const Query> queries, std::span<Prediction> predictions) override;

  /// Of the first call, if there has been one. In a completion that is the naming pass.
  const std::optional<Timing>& first() const { return first_; }
  /// Of all calls. The time between them is left out.
  const Timing& total() const { return total_; }

 private:
  Backend& backend_;
  std::optional<Timing> first_;
  Timing total_;
};

}  // namespace inkling
