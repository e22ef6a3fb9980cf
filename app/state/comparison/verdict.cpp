#include "app/state/comparison/verdict.h"

#include <algorithm>
#include <cctype>

#include "app/state/session/text.h"

namespace inkling {
namespace {

/// Times closer than this are a draw.
constexpr double kDraw = 1.1;

const std::string& noun(const Record& record) { return record.source().noun; }

std::string capitalised(std::string words) {
  if (!words.empty())
    words.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(words.front())));
  return words;
}

Microseconds median(const Record& record) { return record.latency().percentile(50); }

/// Rivals are held to the same work, whoever does it.
Microseconds time_for_all(const Record& record) {
  return median(record) + (record.leaves_out_host() ? record.median(Part::kHost) : Microseconds{});
}

std::string figure(const Record& record) {
  std::string own = text::duration(median(record)) + " " + std::string(to_string(record.basis()));
  if (!record.leaves_out_host()) return own;
  return own + " plus the host's " + text::duration(record.median(Part::kHost)) + " measured";
}

/// One record for each noun, the fastest first. A real board speaks for the TPU, if there is one.
std::vector<const Record*> rivals_among(Records records) {
  std::vector<const Record*> rivals;
  for (const Record* record : records) {
    if (record->empty()) continue;
    const auto same =
        std::ranges::find_if(rivals, [&](const Record* rival) { return noun(*rival) == noun(*record); });
    if (same == rivals.end()) {
      rivals.push_back(record);
    } else if ((*same)->simulated()) {
      *same = record;
    }
  }
  std::ranges::stable_sort(rivals, {}, [](const Record* rival) { return time_for_all(*rival); });
  return rivals;
}

std::string who_wins(const Record& first, const Record& second) {
  const double ratio = time_for_all(second) / time_for_all(first);
  if (ratio < kDraw)
    return "It is a draw: " + noun(first) + " takes " + figure(first) + ", and " + noun(second) + " " +
           figure(second) + ".";
  return capitalised(noun(first)) + " beats " + noun(second) + " by " +
         text::fixed(ratio, ratio < 9.95 ? 1 : 0) + "×: " + figure(first) + " against " + figure(second) +
         ".";
}

std::string what_takes_longest(const Record& record, const ChipTiming& chip) {
  const Microseconds wire = record.median(Part::kWireOut) + record.median(Part::kWireBack);
  const Microseconds host = record.median(Part::kHost);
  const Microseconds remainder = record.median(Part::kRemainder);
  const Microseconds longest = std::max({wire, host, remainder, record.median(Part::kChip)});
  const std::string share = text::percent(longest / record.total()) + " of " + noun(record) + "'s time";
  if (longest == wire) return "The wire takes " + share + ", at " + text::baud(chip.baud) + ".";
  if (longest == remainder) return "USB and the system take " + share + ".";
  if (longest == host) return "The host's part takes " + share + ".";
  return "The chip takes " + share + ", for " + text::count(chip.cycles.count()) + " cycles.";
}

std::string without_the_wire(const Record& record, const ChipTiming& chip, const Record& rival) {
  Microseconds time = record.median(Part::kChip);
  std::string needs = "the chip would need " + text::duration(time) + " (modelled)";
  if (record.source().offload == Offload::kAttention) needs += " for attention alone";
  if (record.host_takes_part()) {
    time += record.median(Part::kHost);
    needs += ", and the host " + text::duration(record.median(Part::kHost)) + " (measured) for the rest";
  }
  if (time < time_for_all(rival))
    return "With no wire " + needs + ", which is less than " + noun(rival) + "'s time.";
  return "Even with no wire " + needs + ": the chip's clock is only " + text::count(chip.megahertz) + " MHz.";
}

}  // namespace

std::string verdict(Records records) {
  const std::vector<const Record*> rivals = rivals_among(records);
  std::string words;
  const auto say = [&](const std::string& sentence) { words += (words.empty() ? "" : " ") + sentence; };
  if (rivals.size() > 1) say(who_wins(*rivals[0], *rivals[1]));
  for (std::size_t n = 2; n < rivals.size(); ++n)
    say(capitalised(noun(*rivals[n])) + " takes " + figure(*rivals[n]) + ".");

  const auto has_chip = [](const Record* rival) { return rival->newest().chip.has_value(); };
  const auto with_chip = std::ranges::find_if(rivals, has_chip);
  if (with_chip == rivals.end()) return words;
  const ChipTiming chip = (*with_chip)->newest().chip.value_or(ChipTiming{});
  say(what_takes_longest(**with_chip, chip));
  if (const auto other = std::ranges::find_if_not(rivals, has_chip); other != rivals.end())
    say(without_the_wire(**with_chip, chip, **other));
  if ((*with_chip)->simulated()) say("A real board adds USB's delay.");
  return words;
}

}  // namespace inkling
