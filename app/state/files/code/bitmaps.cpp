#include "app/state/files/code/bitmaps.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "app/state/files/text_grid.h"
#include "core/error.h"

namespace inkling {
namespace {

/// How an array holds its pixels.
struct Packing {
  QSize size;
  int bits = 0;          ///< The pixels in a number.
  bool guessed = false;  ///< The code does not give the size, and it is not the usual one.
};

int divided_up(int pixels, int bits) { return (pixels + bits - 1) / bits; }

/// The numbers in a row of the source, if all rows have as many.
int row_length(const Array& array) {
  if (array.row_length > 0) return array.row_length;
  const auto on_line = [&](const Number& number) {
    return static_cast<int>(std::ranges::upper_bound(array.numbers, number.line, {}, &Number::line) -
                            std::ranges::lower_bound(array.numbers, number.line, {}, &Number::line));
  };
  const int length = on_line(array.numbers.front());
  const bool even =
      std::ranges::all_of(array.numbers, [&](const Number& number) { return on_line(number) == length; });
  return even && length < array.count() ? length : 0;
}

/// The bits of the array's type. A row that is spelled out in binary has as many as its digits.
int bits_in_number(const Array& array, const Hints& hints) {
  const int bits = array.bits();
  const bool one_a_row = array.count() <= kSide && row_length(array) <= 1;
  if (one_a_row && array.all_in_base(2) &&
      std::ranges::count(array.numbers, bits, &Number::bits) == array.count())
    return bits;
  if (bits > 16) return 32;
  const bool spelled_as_bytes = array.numbers.front().base != 10 && array.numbers.front().bits == 8;
  return bits > 8 || (hints.has_words && array.count() == kSide && !spelled_as_bytes) ? 16 : 8;
}

Packing packing_of(const Array& array, const Hints& hints, Layout layout) {
  const int count = array.count();
  const int bits = bits_in_number(array, hints);
  const int length = row_length(array);
  if (array.row_length > 0 && array.is_cells()) return {{length, count / length}, 1};
  for (const QSize size : hints.sizes(array.name)) {
    const int needed = layout == Layout::kPages ? size.width() * divided_up(size.height(), bits)
                                                : size.height() * divided_up(size.width(), bits);
    if (needed == count) return {size, bits};
    if (size.width() * size.height() == count && size.width() >= 8 && size.height() >= 8) return {size, 1};
  }

  if (count == kCells) return {{kSide, kSide}, 1};
  if (count == 8 * 8 && (array.is_cells() || bits > 16)) return {{8, 8}, 1};
  const int side = static_cast<int>(std::lround(std::sqrt(count * bits)));
  if (side * side == count * bits && side % bits == 0) return {{side, side}, bits, side > kSide};
  if (array.is_cells() && length > 2) return {{length, count / length}, 1, true};
  if (layout != Layout::kPages && length > 0 && length * bits <= kSide &&
      (count / length <= kSide || length * bits == kSide))
    return {{length * bits, count / length}, bits, !array.all_in_base(2)};
  if (layout != Layout::kPages && count <= kSide) return {{bits, count}, bits, true};
  throw Error("has " + std::to_string(count) +
              " numbers, and no size that fits them; give it in a comment such as // 24x24");
}

Frame unpacked(const Array& array, const Packing& packing, Layout layout) {
  const int bits = packing.bits;
  const int width = packing.size.width();
  return bitmap_frame(packing.size, [&](Cell cell) {
    if (layout == Layout::kPages)
      return array.numbers[cell.y / bits * width + cell.x].value >> cell.y % bits & 1;
    const int x = layout == Layout::kSerpentine && cell.y % 2 == 1 ? width - 1 - cell.x : cell.x;
    const int bit = layout == Layout::kXbm ? x % bits : bits - 1 - x % bits;
    return array.numbers[cell.y * divided_up(width, bits) + x / bits].value >> bit & 1;
  });
}

Frame one_number_a_pixel(const Array& array, QSize size, const Hints& hints, std::optional<Layout> layout) {
  const bool wired = !layout && hints.wiring && size == QSize(kSide, kSide);
  const int width = size.width();
  std::vector<std::uint32_t> values(array.count());
  for (int at = 0; at < array.count(); ++at) {
    const bool backwards = layout == Layout::kSerpentine && at / width % 2 == 1;
    const int place = backwards ? at - at % width + width - 1 - at % width : at;
    values[wired ? hints.wiring.value_or(Wiring{}).cell_of(at).index() : place] = array.numbers[at].value;
  }
  const bool colours = array.bits() > 16;
  Frame frame = lit_pixels(values, width, colours);
  if (array.bits() == 8 && array.is_cells()) choose_ink_of_255(frame);
  if (colours && !wired && !layout)
    frame.add_guess("The LEDs were read in rows from the top left, as a guess.");
  return frame;
}

}  // namespace

int Array::bits() const { return std::ranges::max(numbers, {}, &Number::bits).bits; }

bool Array::all_in_base(int base) const {
  return std::ranges::count(numbers, base, &Number::base) == count();
}

bool Array::is_cells() const {
  const auto only = [&](std::uint32_t ink) {
    return std::ranges::all_of(
        numbers, [&](const Number& number) { return number.value == 0 || number.value == ink; });
  };
  return all_in_base(10) && (only(1) || only(255));
}

Frame read_bitmap(const Array& array, const Hints& hints, std::optional<Layout> layout) {
  const bool bytes = bits_in_number(array, hints) == 8;
  const std::optional<Layout> known = layout || !bytes ? layout : hints.layout(array.name);
  const Packing packing = packing_of(array, hints, known.value_or(Layout::kRows));
  Frame frame = packing.bits == 1 ? one_number_a_pixel(array, packing.size, hints, layout)
                                  : unpacked(array, packing, known.value_or(Layout::kRows));
  if (packing.guessed)
    frame.add_guess("The array's size was taken to be " + size_text(packing.size) + ", as a guess.");
  // Binary is written to be looked at, so it is in the order that it looks.
  if (packing.bits == 8 && !known && !array.all_in_base(2))
    frame.add_guess("The bytes were read in rows, the highest bit leftmost, as a guess.");
  return frame;
}

Frame lit_pixels(std::span<const std::uint32_t> values, int width, bool colours) {
  Frame frame = bitmap_frame({width, static_cast<int>(values.size()) / width},
                             [&](Cell cell) { return values[cell.y * width + cell.x] != 0; });
  std::set<std::uint32_t> lit(values.begin(), values.end());
  lit.erase(0);
  if (lit.size() == 1 && colours) frame.colour = *lit.begin() | ~RGB_MASK;
  if (lit.size() <= 1) return frame;
  if (colours) {
    frame.kind = Frame::Kind::kPicture;
    for (int at = 0; at < std::ssize(values); ++at)
      frame.picture.setPixel(at % width, at / width, values[at] | ~RGB_MASK);
  } else {
    frame.add_guess("Every value but 0 was taken as ink, as a guess.");
  }
  return frame;
}

}  // namespace inkling
