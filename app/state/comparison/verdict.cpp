#include "app/state/comparison/verdict.h"

#include "app/state/session/text.h"

namespace inkling {
namespace {

/// Times closer than this are a draw.
constexpr double kDraw = 1.1;

Microseconds median(const Record& record) { return record.latency().percentile(50); }

std::string figure(const Record& record) {
  return text::duration(median(record)) + " " + std::string(to_string(record.basis()));
}

std::string who_wins(const Record& cpu, const Record& tpu) {
  const bool cpu_wins = median(cpu) < median(tpu);
  const Record& winner = cpu_wins ? cpu : tpu;
  const Record& loser = cpu_wins ? tpu : cpu;
  const double ratio = median(loser) / median(winner);
  if (ratio < kDraw)
    return "It is a draw: the CPU takes " + figure(cpu) + ", and the TPU " + figure(tpu) + ". ";
  return std::string(cpu_wins ? "The CPU" : "The TPU") + " wins by " +
         text::fixed(ratio, ratio < 9.95 ? 1 : 0) + "×: " + figure(winner) + " against " + figure(loser) +
         ". ";
}

std::string what_takes_longest(const Record& tpu, const ChipTiming& chip) {
  const Microseconds wire = tpu.median(Part::kWireOut) + tpu.median(Part::kWireBack);
  const Microseconds host = tpu.median(Part::kHost);
  const Microseconds remainder = tpu.median(Part::kRemainder);
  const Microseconds longest = std::max({wire, host, remainder, tpu.median(Part::kChip)});
  const std::string share = text::percent(longest / tpu.total()) + " of the TPU's time";
  if (longest == wire) return "The wire takes " + share + ", at " + text::baud(chip.baud) + ".";
  if (longest == remainder) return "USB and the system take " + share + ".";
  if (longest == host) return "The host's part of the network takes " + share + ".";
  return "The chip takes " + share + ", for " + text::count(chip.cycles.count()) + " cycles.";
}

std::string without_the_wire(const Record& cpu, const Record& tpu) {
  const Microseconds chip = tpu.median(Part::kChip);
  if (chip < median(cpu)) {
    return " The chip's own " + text::duration(chip) + " (modelled) is less than the CPU's time.";
  }
  return " Even with no wire the chip would need " + text::duration(chip) +
         " (modelled): its 64 multipliers run at only 100 MHz.";
}

}  // namespace

std::string verdict(Records records) {
  const Record* cpu = nullptr;
  const Record* tpu = nullptr;
  ChipTiming chip;
  for (const Record* record : records) {
    if (record->empty()) continue;
    const Timing newest = record->newest();
    if (!newest.chip) {
      cpu = record;
    } else if (!tpu || tpu->simulated()) {  // A real board speaks for the TPU, if there is one.
      tpu = record;
      chip = *newest.chip;
    }
  }
  if (!tpu) return {};
  std::string sentences = what_takes_longest(*tpu, chip);
  if (cpu) sentences = who_wins(*cpu, *tpu) + sentences + without_the_wire(*cpu, *tpu);
  if (tpu->simulated()) sentences += " A real board adds USB's delay.";
  return sentences;
}

}  // namespace inkling
