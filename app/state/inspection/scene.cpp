#include "app/state/inspection/scene.h"

#include "app/state/session/text.h"

namespace inkling::inspection {

std::string number_text(const Number& number, Notation notation, int figures) {
  if (notation == Notation::kHex) {
    std::string digits;
    for (int bit = number.bits - 4; bit >= 0; bit -= 4)
      digits += "0123456789ABCDEF"[number.value >> bit & 15];
    return digits;
  }
  if (notation == Notation::kDecimal || number.format.fraction == 0 || number.value == 0)
    return std::to_string(number.value);
  const double real = number.format.decode(number.value);
  const int whole_digits = 1 + static_cast<int>(std::log10(std::max(1.0, std::abs(real))));
  return text::fixed(real, std::max(0, figures - whole_digits));
}

std::string whereabouts(const Scene& scene, const Home& home) {
  const ArrayScene& array = scene.array;
  const auto is_it = [&](const Register& each) { return each && each->home == home; };
  const std::string name = scene.name_of(home);
  for (int n = 0; n < std::ssize(array.cells); ++n) {
    const CellScene& cell = array.cells[n];
    const bool operand = is_it(cell.left) || is_it(cell.top);
    if (!operand && !is_it(cell.sum)) continue;
    const char* state = operand         ? " is in row "
                        : cell.finished ? " is finished in row "
                                        : " is adding up in row ";
    return name + state + std::to_string(n / array.side) + ", column " + std::to_string(n % array.side) + '.';
  }
  for (const auto* queues : {&array.left_queues, &array.top_queues}) {
    for (const std::vector<Register>& queue : *queues) {
      const auto clocks = 1 + std::ranges::find_if(queue, is_it) - queue.begin();
      if (clocks > std::ssize(queue)) continue;
      return name + " enters " +
             (clocks == 1 ? "at the next clock." : "in " + std::to_string(clocks) + " clocks.");
    }
  }
  return name +
         (std::ranges::any_of(array.drain, is_it) ? " is being written." : " is not in the array now.");
}

}  // namespace inkling::inspection
