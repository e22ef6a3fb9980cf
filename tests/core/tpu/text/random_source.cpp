#include "tests/core/tpu/text/random_source.h"

#include <sstream>

namespace inkling::tpu {

std::string random_source(Random& random, bool careless) {
  constexpr int kMatrices = 4;
  const int side = 8 << random.below(3);
  std::ostringstream text;
  const std::string input = 'X' + std::to_string(random.below(1000));  // The name is the numbers' seed.
  text << "input " << input << " 8x" << side << " = random -3000 3000\n"
       << "weights W " << side << 'x' << side << " = random -300 300\n"
       << "weights Biased " << side + 1 << 'x' << side << " = random -300 300\n"
       << "weights Gains " << side << "x2 = random -20000 20000\n";
  for (int n = 0; n < kMatrices; ++n) text << "output M" << n << " 8x" << side << '\n';

  for (int lines = random.between(2, 12); lines > 0; --lines) {
    const int out = random.below(kMatrices);
    const auto other = [&] {
      const int n = random.below(kMatrices + 1);
      return n == out || n == kMatrices ? input : 'M' + std::to_string(n);
    };
    const std::string x = other();
    const std::string w = other();
    const int address = 384 + out * side;
    switch (random.below(8)) {
      case 0:
        text << "add M" << out << " = " << x << " + " << w << " shift=" << random.below(2);
        break;
      case 1:
        text << "norm M" << out << " = " << x << ", Gains";
        break;
      case 2:
        text << "softmax a" << address << " = " << x << " length=" << side;
        break;
      case 3:
        text << "unpack a" << address << " = " << x << " length=" << side;
        break;
      case 4:
        text << "matmul M" << out << "[:, 0:8] = " << x << " * " << w << "' shift=12"
             << (random.chance(0.5F) ? " swap" : "");
        break;
      case 5:
        text << "matmul M" << out << " = " << x << " * Biased bias relu shift=8";
        break;
      default:
        text << "matmul M" << out << " = " << x << " * W shift=" << random.between(7, 10);
    }
    if (careless) text << " overlap=" << random.below(4) << " beside_vector=" << random.below(2);
    text << '\n';
  }
  return text.str();
}

}  // namespace inkling::tpu
