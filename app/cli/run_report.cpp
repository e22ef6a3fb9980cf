#include "app/cli/run_report.h"

#include <spdlog/fmt/fmt.h>

#include <iostream>

#include "app/cli/usage_error.h"
#include "app/state/files/disk.h"
#include "core/tpu/text/disassembler.h"
#include "core/tpu/text/trace_files.h"

namespace inkling::cli {

using namespace tpu;

Json with_account(Json object, const Account& account) {
  object["cycles"] = account.total();
  for (std::size_t cause = 0; cause < kCauseNames.size(); ++cause) {
    object[std::string(kCauseNames[cause])] = account.cycles[cause];
  }
  return object;
}

Json to_json(const Recording& recording) {
  Json result = with_account({{"name", recording.name()}, {"macs", recording.program().macs}},
                             recording.trace().account);
  for (const TracedInstruction& line : recording.trace().instructions) {
    result["instructions"].push_back(with_account({{"address", line.address},
                                                   {"instruction", disassemble(line.instruction)},
                                                   {"note", line.note.text()},
                                                   {"start", line.first_cycle},
                                                   {"end", line.end_cycle}},
                                                  line.account));
  }
  return result;
}

void print_listing(const Recording& recording) {
  constexpr auto kRow = "{:>4}{:>7}{:>7}{:>7}{:>6}{:>6}  {:<42} {}\n";
  std::cout << "Program: " << recording.name() << '\n'
            << fmt::format(kRow, "pc", "start", "end", "busy", "fill", "stall", "computes", "instruction");
  for (const TracedInstruction& line : recording.trace().instructions) {
    const auto [busy, fill, stall] = line.account.cycles;
    std::cout << fmt::format(kRow, line.address, line.first_cycle, line.end_cycle, busy, fill, stall,
                             line.note.text(), disassemble(line.instruction));
  }
  std::cout << '\n';
}

void print_account(std::span<const Recording> recordings) {
  Account account;
  std::int64_t macs = 0;
  int saturations = 0;
  for (const Recording& recording : recordings) {
    account += recording.trace().account;
    macs += recording.program().macs;
    saturations += recording.trace().saturations;
  }
  std::cout << fmt::format("{} cycles: {} busy, {} fill, {} stall\n", account.total(), account[Cause::kBusy],
                           account[Cause::kFill], account[Cause::kStall])
            << fmt::format("{} useful multiply-accumulates: {:.1f}% of what 64 cells could do\n", macs,
                           100 * utilisation(macs, Cycles{account.total()}))
            << fmt::format("{} saturations\n", saturations);
}

void TraceFiles::write(std::span<const Recording> recordings) const {
  if (!wanted()) return;
  const auto chosen = program.empty() && recordings.size() == 1
                          ? recordings.begin()
                          : std::ranges::find(recordings, program, &Recording::name);
  if (chosen == recordings.end()) {
    std::string names;
    for (const Recording& recording : recordings)
      names += (names.empty() ? "'" : ", '") + recording.name() + "'";
    throw UsageError("choose the program to save with --program: " + names);
  }
  const auto save = [](const std::string& path, const std::string& text) {
    write_atomically(QString::fromStdString(path), QByteArray::fromStdString(text));
  };
  const auto [first, last] = cycles;
  if (!vcd.empty()) save(vcd, cells_vcd(*chosen, first, last == -1 ? chosen->cycles() - 1 : last));
  if (!csv.empty()) save(csv, trace_csv(*chosen));
}

}  // namespace inkling::cli
