// The chip's memories as matrices: those that the program names, and the operands of the instruction at work.
#include "app/state/inspection/chip_replay.h"
#include "core/tpu/accesses.h"

namespace inkling::inspection {

using namespace tpu;

namespace {

/// A matrix's worth of memory.
struct Region {
  std::string name;
  std::string role;
  int rows = 0;
  int columns = 0;
  Format format;
  std::function<Home(Place)> home_of;
};

Region named_region(const NamedMatrix& matrix) {
  return {matrix.name,
          std::string(kRoleNames[static_cast<int>(matrix.role)]),
          matrix.rows,
          matrix.columns,
          matrix.format,
          [matrix](Place place) {
            const auto [word, lane] = matrix.slot(place.row, place.column);
            return Home{matrix.in_weights() ? kInWeights : kInActivations, word, lane};
          }};
}

/// A run of words of the activations, each a column.
Region word_region(const char* name, const std::string& role, int first, int words, Format format) {
  return {name,  role,   kLanes,
          words, format, [first](Place place) { return activation_home(first + place.column, place.row); }};
}

std::vector<Region> operand_regions(const TracedInstruction& traced) {
  const Instruction& instruction = traced.instruction;
  const Note& note = traced.note;
  if (instruction.opcode == Opcode::kHalt) return {};
  if (instruction.opcode != Opcode::kMatmul) {
    const int words = instruction.length * instruction.count;
    std::vector regions{
        word_region("x", "operand", instruction.x, instruction.opcode == Opcode::kUnpack ? 1 : words, note.x),
        word_region("out", note.name, instruction.out, words, note.out)};
    if (instruction.opcode == Opcode::kAdd && instruction.source == Source::kActivations)
      regions.insert(regions.begin() + 1,
                     word_region("w", "operand", instruction.w, instruction.length, note.w));
    return regions;
  }
  const int tile_words = instruction.fold ? 1 : kLanes;
  return {word_region("x", "operand", instruction.x, instruction.length - static_cast<int>(instruction.bias),
                      note.x),
          {"w", "operand", instruction.length, instruction.count * kLanes, note.w,
           [instruction](Place place) {
             const Step step{0, static_cast<std::int16_t>(place.column / kLanes),
                             static_cast<std::int16_t>(place.row)};
             return w_home(reads_of(instruction, step), place.column % kLanes);
           }},
          {"out", note.name, kLanes, instruction.count * tile_words, note.out,
           [instruction, tile_words](Place place) {
             const int tile = instruction.out + place.column / tile_words * instruction.out_step;
             return activation_home(tile + place.column % tile_words, place.row);
           }}};
}

/// The memories in one cycle.
class Contents {
 public:
  Contents(std::shared_ptr<const Machine> machine, std::vector<int> filled_at)
      : machine_(std::move(machine)), filled_at_(std::move(filled_at)) {
    for_each_access(*machine_, [this](const Access& access) { accesses_.push_back(access); });
  }

  Light light(const Home& home) const {
    Light light = Light::kNone;
    for (const Access& access : accesses_) {
      const bool same_part = home.part == 0 || home.part == static_cast<int>(access.part);
      if (access.word == home.row && access.weights == (home.store == kInWeights) && same_part)
        light = access.write ? Light::kWritten : Light::kRead;
    }
    return light;
  }

  /// A word that is being written shows what it is about to hold.
  MatrixScene::Entry entry(const Home& home, Format format) const {
    const Memory& memory = machine_->memory();
    const bool weights = home.store == kInWeights;
    const Light lit = light(home);
    const Word word = weights                  ? memory.weight(home.row, static_cast<Part>(home.part))
                      : lit == Light::kWritten ? machine_->write().value_or(Write{}).word
                                               : memory.activation(home.row);
    return {{.value = word[home.column],
             .format = format,
             .home = home,
             .padding = !weights && filled_at_[home.row] > machine_->cycles()},
            lit};
  }

 private:
  std::shared_ptr<const Machine> machine_;
  std::vector<int> filled_at_;
  std::vector<Access> accesses_;
};

/// A word is lit as a whole, so it is enough to look at the first lane of each.
std::optional<Place> find_light(const Region& region, const Contents& contents) {
  const bool lanes_are_rows = region.home_of({1, 0}).row == region.home_of({0, 0}).row &&
                              region.home_of({1, 0}).column != region.home_of({0, 0}).column;
  for (int row = 0; row < region.rows; row += lanes_are_rows ? kLanes : 1) {
    for (int column = 0; column < region.columns; column += lanes_are_rows ? 1 : kLanes) {
      if (contents.light(region.home_of({row, column})) != Light::kNone) return Place{row, column};
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<MatrixScene> ChipReplay::matrix_scenes(const std::shared_ptr<const Machine>& machine) const {
  std::vector<Region> regions;
  std::ranges::transform(matrices_, std::back_inserter(regions), named_region);
  // The last instruction stays in view until the halt.
  const int charged = recording_.trace().cycles[machine->cycles()].charged;
  const bool at_halt = recording_.instruction(charged).instruction.opcode == Opcode::kHalt;
  const int shown = std::max(recording_.program().entry, at_halt ? charged - 1 : charged);
  std::vector<bool> in_use(regions.size());
  for (Region& region : operand_regions(recording_.instruction(shown))) {
    if (const auto named = locate(matrices_, region.home_of({0, 0}))) {
      in_use[named->first - matrices_.data()] = true;
    } else {
      regions.push_back(std::move(region));
      in_use.push_back(true);
    }
  }

  const auto contents = std::make_shared<const Contents>(machine, filled_at_);
  std::vector<MatrixScene> scenes;
  for (const Region& region : regions) {
    const Home first = region.home_of({0, 0});
    scenes.push_back(
        {region.name,
         region.role + (first.store == kInWeights ? " at w" : " at a") + std::to_string(first.row),
         region.rows, region.columns,
         [region, contents](Place place) { return contents->entry(region.home_of(place), region.format); },
         find_light(region, *contents), in_use[scenes.size()]});
  }
  return scenes;
}

}  // namespace inkling::inspection
