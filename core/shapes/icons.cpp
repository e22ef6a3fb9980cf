#include "core/shapes/icons.h"

#include "core/grid/paint.h"
#include "core/grid/region.h"
#include "core/grid/symmetry.h"

namespace inkling {
namespace {

constexpr int kFewestCells = 14;

/// The box, with each row shortened at both ends by `inset(row)`.
template <typename Inset>
Grid tapered(const Box& box, Inset inset) {
  Grid grid;
  for (int row = 0; row < box.height(); ++row) {
    const int by = std::clamp(inset(row), 0, (box.width() - 1) / 2);
    for (int x = box.left + by; x <= box.right - by; ++x) grid.set({x, box.top + row});
  }
  return grid;
}

/// A block, a disc, a wedge, a diamond or a vase that fills the box.
Grid part(const Box& box, Random& random) {
  const int last = box.height() - 1;
  const int half = (box.width() - 1) / 2;
  const auto from_end = [&](int row) { return std::min(row, last - row); };
  const int reach = random.between(std::min(half, 1), half);
  const bool flipped = random.chance(0.5F);
  int edge = random.between(0, half);
  switch (random.below(9)) {
    case 0:
    case 1:
      return tapered(box, [](int /*row*/) { return 0; });
    case 2:
      return tapered(box, [&](int row) { return (flipped ? 1 : 2) - from_end(row); });
    case 3:
    case 4:
      return silhouette(ellipse_outline(box));
    case 5:
      return tapered(box, [&](int row) { return (flipped ? row : last - row) * (reach + 1) / (last + 1); });
    case 6:
      return tapered(box, [&](int row) { return reach - (flipped ? from_end(row) : row); });
    default:
      return tapered(box, [&](int /*row*/) {
        return edge = std::clamp(edge + (random.chance(0.5F) ? random.between(-2, 2) : 0), 0, half);
      });
  }
}

/// A box within another, of at most `share` of its width and height.
Box box_within(const Box& outer, float share, Random& random) {
  const auto side = [&](int of) { return random.between(1, std::max(static_cast<int>(share * of), 1)); };
  const int width = side(outer.width());
  const int height = side(outer.height());
  const int left = outer.left + random.between(0, outer.width() - width);
  const int top = outer.top + random.between(0, outer.height() - height);
  return {left, top, left + width - 1, top + height - 1};
}

/// A level, upright or diagonal line.
Grid bar(const Box& within, Random& random) {
  const Box box = box_within(within, 1, random);
  const int diagonal = std::min(box.width(), box.height()) - 1;
  switch (random.below(6)) {
    case 0:
      return line({within.left + box.left % 3, box.top}, {within.right - box.left % 3, box.top});
    case 1:
      return line({box.left, box.top}, {box.right, box.top});
    case 2:
    case 3:
      return line({box.left, box.top}, {box.left, box.bottom});
    case 4:
      return line({box.left, box.top}, {box.left + diagonal, box.top + diagonal});
    default:
      return line({box.left, box.bottom}, {box.left + diagonal, box.bottom - diagonal});
  }
}

/// Lays a part over the icon: solid or hollow, and joined to it or set off by a line of paper.
void lay(const Grid& added, Grid& icon, Random& random) {
  if (random.chance(0.4F)) icon = icon - widened(added);
  icon = random.chance(0.2F) ? (icon - added) | rim(added) : icon | added;
}

/// Parts stacked from top to bottom, of which one is as wide as the box.
Grid stack(const Box& box, Random& random) {
  const int count = random.between(1, std::min(box.height() / 3, 3));
  const int widest = random.below(count);
  Grid icon;
  for (int i = 0, top = box.top; i < count; ++i) {
    const int bottom = i + 1 == count ? box.bottom : random.between(top, box.bottom - 2 * (count - 1 - i));
    const int inset = i == widest ? 0 : random.between(0, (box.width() - 1) / 2);
    lay(part({box.left + inset, top, box.right - inset, bottom}, random), icon, random);
    top = bottom + random.between(0, 1);
  }
  return icon;
}

/// A thick diagonal with something at its end, like a tool.
Grid tool(const Box& box, Random& random) {
  const int side = std::min(box.width(), box.height()) - 1;
  Grid icon = line({box.left + 1, box.top + side - 1}, {box.left + side - 1, box.top + 1});
  for (int pass = random.below(3); pass > 0; --pass) icon = icon | shifted(icon, 1, 0);
  const int head = random.between(2, std::max(2 * side / 3, 2));
  lay(part({box.left + side - head, box.top, box.left + side, box.top + head}, random), icon, random);
  return random.chance(0.3F) ? mirrored(icon, axis_of(box)) : icon;
}

void add_detail(const Box& box, Grid& icon, Random& random) {
  const float kind = random.uniform();
  if (kind < 0.35F) {
    const Grid added = bar(box, random);
    icon = random.chance(0.6F) ? icon - added : icon | added;
  } else if (kind < 0.6F) {
    icon = icon ^ part(box_within(box, 0.3F, random), random);
  } else if (kind < 0.7F) {  // A line within the edge.
    Grid inner = icon;
    for (int depth = random.between(1, 2); depth > 0; --depth) inner = inner - rim(inner);
    icon = icon - (random.chance(0.5F) ? rim(inner) : inner);
  } else if (kind < 0.85F) {  // Something in the middle.
    Box middle = box_within(box, 0.6F, random);
    middle.left = box.left + (box.width() - middle.width()) / 2;
    middle.right = axis_of(box).sum - middle.left;
    icon = icon ^ part(middle, random);
  } else {
    lay(part(box_within(box, 0.6F, random), random), icon, random);
  }
}

}  // namespace

Grid random_icon(bool symmetric, Random& random) {
  // An outline is drawn around it afterwards, so it keeps a cell from the grid's edges.
  const auto side = [&] { return std::max(random.between(6, kSide - 2), random.between(5, kSide - 2)); };
  const int wide = side();
  const Box box{1, 1, wide % 2 == 0 && random.chance(0.3F) ? wide - 1 : wide, side()};

  const float kind = symmetric ? 0 : random.uniform();
  Grid icon;
  if (kind < 0.5F) {
    icon = stack(box, random);
  } else if (kind < 0.68F) {
    icon = tool(box, random);
  } else {
    for (int parts = random.between(2, 4); parts > 0; --parts)
      lay(part(box_within(box, 1, random), random) | part(box_within(box, 0.6F, random), random), icon,
          random);
  }
  for (int details = random.between(symmetric ? 0 : 1, 7); details > 0; --details)
    add_detail(box, icon, random);
  if (symmetric) icon = made_symmetric(icon, axis_of(box));
  if (symmetric && random.chance(0.12F)) icon = made_symmetric(icon, axis_of(box, false));
  if (random.chance(0.45F)) icon = (random.chance(0.85F) ? widened(icon) : dilated(icon)) - icon;
  return icon.count() < kFewestCells ? random_icon(symmetric, random) : in_corner(icon);
}

}  // namespace inkling
