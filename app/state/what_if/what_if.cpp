#include "app/state/what_if/what_if.h"

#include "core/error.h"

namespace inkling::what_if {

WhatIf::WhatIf(const Session& session, QObject* parent) : QObject(parent), session_(session) {
  // A new model sends a snapshot too.
  connect(&session, &Session::snapshot_sent, this, [this] {
    if (choices_.source == Source::kDrawing) update();
  });
}

void WhatIf::set_active(bool active) {
  active_ = active;
  update();
}

void WhatIf::choose(const Choices& choices) {
  choices_ = choices;
  update();
}

std::optional<int> WhatIf::preset() const {
  const auto same = std::ranges::find(presets(), choices_.scenario, &Preset::scenario);
  if (same == presets().end()) return std::nullopt;
  return static_cast<int>(same - presets().begin());
}

void WhatIf::open(const QString& path) {
  try {
    list_ = read_gemm_file(path);
  } catch (const Error& error) {
    return update(error.what());
  }
  path_ = path;
  choices_.source = Source::kFile;
  update();
}

Subject WhatIf::subject() {
  if (choices_.source == Source::kProduct)
    return estimate::Workload{gemm("product", choices_.m, choices_.n, choices_.k)};
  if (choices_.source == Source::kFile) {
    if (path_.isEmpty())
      throw Error("Open a CSV file with the columns Layer, M, N and K, as SCALE-Sim takes it.");
    return list_.products;
  }
  const std::shared_ptr<const Model>& model = session_.options().model;
  if (!profiler_ || profiler_->model() != model) profiler_.emplace(model);
  return profiler_->profile(session_.snapshot().query());
}

void WhatIf::update(const std::string& failure) {
  if (!active_) return;
  report_.reset();
  notice_ = choices_.source == Source::kFile ? list_.passed_over : std::string();
  try {
    const Subject estimated = subject();
    report_ = {estimated, outcome(choices_.scenario, estimated), outcome({}, estimated),
               sweep(choices_.scenario, estimated, estimate::settings()[choices_.swept])};
  } catch (const Error& error) {
    notice_ = error.what();
  }
  if (!failure.empty()) notice_ = failure;
  Q_EMIT changed();
}

}  // namespace inkling::what_if
