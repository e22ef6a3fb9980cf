#include "core/tpu/image.h"

namespace inkling::tpu {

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
