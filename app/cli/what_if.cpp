#include "app/cli/what_if.h"

#include <spdlog/spdlog.h>

#include <climits>

#include "app/cli/commands.h"
#include "app/cli/estimate_report.h"
#include "app/state/what_if/gemm_file.h"

namespace inkling::cli {

using namespace estimate;
using namespace what_if;

namespace {

std::string option_of(const auto& entry) { return "--" + std::string(entry.id); }

CLI::Validator an_id_of(const auto& entries) {
  std::vector<std::string> ids;
  ids.reserve(entries.size());
  for (const auto& entry : entries) ids.emplace_back(entry.id);
  return CLI::IsMember(ids);
}

}  // namespace

void WhatIf::add_options(CLI::App& command) {
  const auto add = [&](const std::string& name, auto& value, std::string_view help) {
    CLI::Option* option = command.add_option(name, value, std::string(help));
    options_.push_back(option);
    return option->group("To estimate, from formulas")->default_str("");
  };
  add("--preset", preset_, "The machine to start from, which gives the defaults")->check(an_id_of(presets()));
  add("--gemm", gemm_, "Estimate a list of products: a CSV file with the columns Layer, M, N and K")
      ->type_name("FILE")
      ->excludes("FILE");
  add("--product", product_, "Estimate one product, [M, K] x [K, N]")
      ->option_text("M,N,K")
      ->delimiter(',')
      ->expected(3)
      ->check(within(1, kMaxGemmSize))
      ->excludes("FILE", "--gemm");
  add("--sweep", sweep_, "Also try this setting at each power of two")->check(an_id_of(settings()));
  add("--dataflow", dataflow_, "What is stationary")->check(CLI::IsMember({"output", "weight"}));
  for (const Setting& each : settings())
    add(option_of(each), given_.*each.field, each.help)->check(within(each.least, each.most));
  add("--memory-width", memory_width_, "The memory's width as weights a cycle")
      ->check(within(1, setting("memory-bytes").most))
      ->excludes("--memory-bytes");
  for (const Switch& each : switches())
    add(option_of(each), given_.*each.field, each.help)
        ->type_name("TEXT")
        ->check(CLI::IsMember({"on", "off"}));
}

bool WhatIf::wanted() const {
  return std::ranges::any_of(options_, [](const CLI::Option* option) { return option->count() > 0; });
}

Scenario WhatIf::scenario(const SharedOptions& shared) const {
  Scenario result = preset(preset_);
  Design& design = result.design;
  const auto take = [&](const std::string& name, auto& field, auto value) {
    if (shared.given(name)) field = value;
  };
  for (const Setting& each : settings()) take(option_of(each), design.*each.field, given_.*each.field);
  for (const Switch& each : switches()) take(option_of(each), design.*each.field, given_.*each.field);
  take("--dataflow", design.dataflow,
       dataflow_ == "output" ? Dataflow::kOutputStationary : Dataflow::kWeightStationary);
  take("--memory-width", design.memory_bytes, divide_up(memory_width_ * design.weight_bits, CHAR_BIT));
  take("--baud", result.baud, shared.baud);
  take("--offload", result.offload, shared.backend_options(nullptr).offload);
  return result;
}

void WhatIf::print(const SharedOptions& shared, const Model& model, const Grid& ink, bool json) const {
  if (shared.given("--shape")) throw UsageError("--shape excludes the options that ask for an estimate");
  EstimateRequest request{preset_, scenario(shared), {}, sweep_.empty() ? nullptr : &setting(sweep_)};
  if (shared.given("--gemm")) {
    const GemmList list = read_gemm_file(QString::fromStdString(gemm_));
    if (!list.passed_over.empty()) spdlog::warn("{}", list.passed_over);
    request.subject = list.products;
  } else if (!product_.empty()) {
    request.subject = Workload{gemm("product", product_[0], product_[1], product_[2])};
  } else {
    request.subject = PassProfiler(std::make_shared<Model>(model)).profile({ink, {}});
  }
  json ? print_json(request) : print_text(request);
}

}  // namespace inkling::cli
