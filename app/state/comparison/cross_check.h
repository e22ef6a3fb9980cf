// Holds one backend's answers against another's, for each snapshot that both have answered.
#pragma once

#include <deque>

#include "app/state/comparison/agreement.h"
#include "backends/registry.h"

namespace inkling {

class CrossCheck {
 public:
  /// As many as a run has passes.
  static constexpr std::size_t kMostWaiting = 1000;

  /// A check for each backend but the first. Those with the TPU's arithmetic must equal the first that has
  /// it, and any other is measured against the very first.
  static std::vector<CrossCheck> for_all(std::span<const BackendEntry> backends);

  /// Places in the registry.
  int backend() const { return backend_; }
  int reference() const { return reference_; }
  bool involves(int place) const { return place == backend_ || place == reference_; }
  /// Whether every bit and cycle must be the same.
  bool exact() const { return exact_; }

  /// Either of the two may be late, or skip snapshots. A third backend's answer is passed over.
  void add(int place, std::int64_t snapshot, const Answer& answer, int labels);
  void clear() { *this = {backend_, reference_, exact_}; }

  std::int64_t passes() const { return passes_; }
  /// Of an exact check.
  std::int64_t differing() const { return differing_; }
  /// Of any other, on the newest snapshot.
  const std::optional<Difference>& difference() const { return difference_; }

  /// What it has found, as a sentence about the backends with these names.
  std::string summary(const std::string& name, const std::string& reference_name) const;

 private:
  struct Waiting {
    std::int64_t snapshot = 0;
    Answer answer;
  };

  CrossCheck(int backend, int reference, bool exact)
      : backend_(backend), reference_(reference), exact_(exact) {}

  void compare(const Answer& answer, const Answer& reference, int labels);

  int backend_;
  int reference_;
  bool exact_;
  std::deque<Waiting> of_backend_;
  std::deque<Waiting> of_reference_;

  std::int64_t passes_ = 0;
  std::int64_t differing_ = 0;
  std::string first_difference_;
  std::optional<Difference> difference_;
};

}  // namespace inkling
