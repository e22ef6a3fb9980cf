// An outcome in words, for What If and for `inkling-cli simulate`.
#pragma once

#include <string>
#include <vector>

#include "app/state/comparison/text_table.h"
#include "app/state/what_if/outcome.h"

namespace inkling::what_if {

struct Figure {
  std::string name;
  std::string value;  ///< Empty if it does not apply, such as the wire's time to a list of products.
  std::string help;
};

/// The same names for every outcome.
std::vector<Figure> figures(const Scenario& scenario, const Outcome& outcome);

/// Whether it would fit the Basys 3, as a sentence.
std::string fit_text(const estimate::Design& design, const estimate::Resources& resources);

/// Such as "8 × 8 output-stationary at 100 MHz, ...".
std::string describe(const Scenario& scenario, const Subject& subject);

/// These two tables have this many columns of words, and then numbers.
inline constexpr int kWordColumns = 2;

/// Each product by itself, under a line of headings.
TextTable product_table(const Scenario& scenario, const Subject& subject);

TextTable sweep_table(const estimate::Setting& setting, std::span<const SweepPoint> points);

}  // namespace inkling::what_if
