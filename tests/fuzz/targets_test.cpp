#include "tests/fuzz/targets.h"

#include <gtest/gtest.h>

#include "core/error.h"
#include "core/random.h"

namespace inkling {
namespace {

std::string mutated(std::string text, Random& random) {
  for (int edits = random.between(1, 3); edits > 0 && !text.empty(); --edits) {
    const int size = static_cast<int>(text.size());
    const std::string piece = random.chance(0.5F) ? text.substr(random.below(size), random.below(6))
                                                  : std::string(1, static_cast<char>(random.below(256)));
    text.replace(random.below(size), random.below(3), piece);
  }
  return text;
}

TEST(FuzzTargets, AcceptTheirSeeds) {
  for (const FuzzTarget& target : fuzz_targets()) {
    for (const std::string& seed : target.seeds()) EXPECT_NO_THROW(target.feed(seed)) << target.name;
  }
}

TEST(FuzzTargets, UseOrRefuseEveryMutation) {
  Random random(1);
  for (const FuzzTarget& target : fuzz_targets()) {
    for (const std::string& seed : target.seeds()) {
      for (int round = 0; round < 100; ++round) {
        const std::string input = mutated(seed, random);
        try {
          target.feed(input);
        } catch (const Error& refusal) {
          EXPECT_STRNE(refusal.what(), "");
        } catch (const std::exception& finding) {
          ADD_FAILURE() << target.name << ": " << finding.what() << " for " << testing::PrintToString(input);
        }
      }
    }
  }
}

}  // namespace
}  // namespace inkling
