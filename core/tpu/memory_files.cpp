#include "core/tpu/memory_files.h"

#include <iomanip>
#include <sstream>

namespace inkling::tpu {
namespace {

/// For $readmemh: a word a line, the last lane first. Zeros fill the rest of the memory.
std::string hex_lines(std::span<const Word> words, int count) {
  std::ostringstream text;
  text << std::hex << std::setfill('0');
  for (int address = 0; address < count; ++address) {
    const Word word = address < std::ssize(words) ? words[address] : Word{};
    for (int lane = kLanes - 1; lane >= 0; --lane)
      text << std::setw(4) << static_cast<std::uint16_t>(word[lane]);
    text << '\n';
  }
  return text.str();
}

}  // namespace

std::map<std::string, std::string> memory_files(const Image& image) {
  return {{"weights.hex", hex_lines(image.weights, kWeightWords)},
          {"program.hex", hex_lines(image.code, kProgramWords)}};
}

}  // namespace inkling::tpu
