#include "core/tpu/text/dry_run.h"

#include <set>

#include "core/tpu/accesses.h"

namespace inkling::tpu {
namespace {

constexpr std::size_t kMostWarnings = 20;

/// Of the instructions that have read a word, or written it, the one that stands last in the program.
struct Use {
  int instruction = -1;
  int cycle = 0;
};

class HazardFinder {
 public:
  HazardFinder(const Assembly& assembly, const ProgramData& data, std::vector<Warning>& warnings)
      : assembly_(assembly), data_(data), warnings_(warnings) {}

  /// Within a cycle the reads come first, since they get what the word held before.
  void see(const Access& access, int cycle) {
    const Use now{access.instruction, cycle};
    Use& read = reads_[access.word];
    Use& written = writes_[access.word];
    if (access.write && read.instruction > now.instruction) warn(read, "reads", now, "writes", access.word);
    if (written.instruction > now.instruction || (written.instruction == now.instruction && !access.write))
      warn(written, "overwrites", now, access.write ? "writes" : "reads", access.word);
    Use& last = access.write ? written : read;
    if (now.instruction > last.instruction) last = now;
  }

 private:
  std::string name_of(int word) const {
    std::string address = 'a' + std::to_string(word);
    for (const NamedMatrix& matrix : data_.matrices) {
      if (!matrix.in_weights() && word >= matrix.address && word < matrix.address + matrix.words())
        return matrix.name + " (" + address + ")";
    }
    return address;
  }

  void warn(Use early, const char* does, Use late, const char* should_have, int word) {
    if (warnings_.size() == kMostWarnings || !told_.emplace(early.instruction, late.instruction).second)
      return;
    const int line = assembly_.lines[early.instruction];
    warnings_.push_back({line, "hazard: line " + std::to_string(line) + ' ' + does + ' ' + name_of(word) +
                                   " in cycle " + std::to_string(early.cycle) + ", before line " +
                                   std::to_string(assembly_.lines[late.instruction]) + ' ' + should_have +
                                   " it in cycle " + std::to_string(late.cycle)});
  }

  const Assembly& assembly_;
  const ProgramData& data_;
  std::vector<Warning>& warnings_;
  std::array<Use, kActivationWords> reads_{}, writes_{};
  std::set<std::pair<int, int>> told_;
};

}  // namespace

std::vector<Warning> dry_run(const Assembly& assembly) {
  const Image& image = *assembly.image;
  std::vector<Warning> warnings;
  int cycles_left = kMaxSourceCycles;
  for (std::size_t n = 0; n < image.programs.size(); ++n) {
    HazardFinder finder(assembly, assembly.data[n], warnings);
    for (Machine machine(assembly.image, image.programs[n], assembly.data[n].input); machine.busy();
         machine.step()) {
      if (--cycles_left < 0) {
        throw SourceError(assembly.lines[machine.pc()],
                          "stopped here after 1,000,000 cycles, which is the most that a file may take");
      }
      for_each_access(machine, [&](const Access& access) {
        if (!access.weights) return finder.see(access, machine.cycles());
        if (access.word < std::ssize(image.weights)) return;
        throw SourceError(assembly.lines[access.instruction],
                          "this reads w" + std::to_string(access.word) + ", but only " +
                              std::to_string(image.weights.size()) + " words of weights are declared");
      });
    }
  }
  return warnings;
}

}  // namespace inkling::tpu
