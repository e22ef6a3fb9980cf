#include "app/state/comparison/cross_check.h"

#include <algorithm>

#include "app/state/session/text.h"

namespace inkling {

std::vector<CrossCheck> CrossCheck::for_all(std::span<const BackendEntry> backends) {
  const auto first_tpu = static_cast<int>(
      std::ranges::find(backends, Arithmetic::kTpu, &BackendEntry::arithmetic) - backends.begin());
  std::vector<CrossCheck> checks;
  for (int place = 1; place < std::ssize(backends); ++place) {
    const bool exact = backends[place].arithmetic == Arithmetic::kTpu && place != first_tpu;
    checks.push_back({place, exact ? first_tpu : 0, exact});
  }
  return checks;
}

void CrossCheck::add(int place, std::int64_t snapshot, const Answer& answer, int labels) {
  if (!involves(place)) return;
  const bool is_reference = place == reference_;
  std::deque<Waiting>& mine = is_reference ? of_reference_ : of_backend_;
  std::deque<Waiting>& others = is_reference ? of_backend_ : of_reference_;
  // Answers come in order, so this side has skipped the earlier snapshots.
  while (!others.empty() && others.front().snapshot < snapshot) others.pop_front();
  if (others.empty()) {
    if (mine.size() == kMostWaiting) mine.pop_front();
    mine.push_back({snapshot, answer});
  } else if (others.front().snapshot == snapshot) {
    const Answer& other = others.front().answer;
    is_reference ? compare(other, answer, labels) : compare(answer, other, labels);
    others.pop_front();
  }
}

void CrossCheck::compare(const Answer& answer, const Answer& reference, int labels) {
  ++passes_;
  if (!exact_) {
    difference_ = inkling::difference(answer.ink, answer.prediction, reference.prediction, labels);
  } else if (const auto found = first_difference(answer, reference); found && ++differing_ == 1) {
    first_difference_ = *found + ", for the grid " + to_hex(answer.ink);
  }
}

std::string CrossCheck::summary(const std::string& name, const std::string& reference_name) const {
  const std::string pair = name + " against " + reference_name + ": ";
  if (passes_ == 0) return pair + "no pass on both yet.";
  if (difference_) return pair + difference_->summary() + ".";
  const std::string passes = text::count(passes_) + (passes_ == 1 ? " pass" : " passes");
  if (differing_ == 0) return "✓ " + pair + "bit-exact and cycle-exact on " + passes + ".";
  return "✗ " + pair + "different on " + text::count(differing_) + " of " + passes + ". First, " +
         first_difference_ + ".";
}

}  // namespace inkling
