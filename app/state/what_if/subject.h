// What is estimated: the network's passes on a drawing, or the user's own matrix products.
#pragma once

#include <variant>

#include "app/state/comparison/agreement.h"
#include "core/compiler/precision.h"
#include "core/tpu/estimate/workload.h"
#include "core/tpu/wire/wire.h"

namespace inkling::what_if {

struct DrawingPasses {
  estimate::Workload naming;
  estimate::Workload hinted;  ///< With the leading name.
  /// Every layer's block, which is all that the chip runs when only attention is offloaded.
  estimate::Workload attention;
  int layers = 0;
  /// What the naming pass and then each hinted pass would put on the wire. Their cycles are left at zero.
  std::vector<serial::Transfer> transfers;
  /// The naming pass with each of estimate::kPrecisions, against the model as it is.
  std::vector<Difference> narrow_weights;
};

using Subject = std::variant<DrawingPasses, estimate::Workload>;

/// Rounds the model once, for any number of drawings.
class PassProfiler {
 public:
  explicit PassProfiler(std::shared_ptr<const Model> model);

  const std::shared_ptr<const Model>& model() const { return model_; }
  /// Runs float passes. Throws Error.
  DrawingPasses profile(const Query& query) const;

 private:
  std::shared_ptr<const Model> model_;
  std::vector<Model> narrow_models_;
};

/// [M, K] x [K, N], in the order in which SCALE-Sim's files give the sizes.
estimate::Stage gemm(std::string name, std::int64_t m, std::int64_t n, std::int64_t k);

}  // namespace inkling::what_if
