#include "core/tpu/image.h"

#include <algorithm>

#include "core/error.h"

namespace inkling::tpu {

std::string Note::text() const {
  return (section.empty() ? "" : section + ": ") + name + (part.empty() ? "" : ", " + part);
}

const Program& Image::program(std::string_view name) const {
  const auto found = std::ranges::find(programs, name, &Program::name);
  if (found == programs.end()) throw Error("The TPU's image has no program named " + std::string(name));
  return *found;
}

std::vector<Segment> Image::segments() const {
  const auto segment = [](std::uint32_t address, const std::vector<Word>& words) {
    Segment result{.address = address, .values = {}};
    for (const Word& word : words) result.values.insert(result.values.end(), word.begin(), word.end());
    return result;
  };
  return {segment(kWeightAddress, weights), segment(kProgramAddress, code)};
}

Bytes to_bytes(std::span<const Word> words) {
  Bytes bytes;
  bytes.reserve(words.size_bytes());
  for (const Word& word : words) {
    for (const Value value : word) append(bytes, value);
  }
  return bytes;
}

}  // namespace inkling::tpu
