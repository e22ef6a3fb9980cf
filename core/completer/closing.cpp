#include "core/completer/closing.h"

#include <algorithm>
#include <queue>

#include "core/completer/ruler.h"

namespace inkling {
namespace {

constexpr float kWiggle = 0.7F;  // In cells. Smaller bends in the path are taken out.

}  // namespace

Grid closing_line(const Ink& ink, const Heat& heat) {
  if (ink.ends().size() < 2) return {};
  // Dijkstra's search, from the end that has the most heat around it to whichever other end comes first.
  const Cell start =
      std::ranges::max(ink.ends(), {}, [&](Cell end) { return heat.slope(centre_of(end)).line; });
  Grid goals;
  for (const Cell end : ink.ends()) goals.set(end, end != start);
  Grid ends = goals;
  ends.set(start);
  const Grid closed = (dilated(ink.grid()) - dilated(ends)) | (ink.grid() - goals);

  std::array<float, kCells> cost;
  std::array<int, kCells> came_from{};
  cost.fill(1e9F);
  using Step = std::pair<float, int>;
  std::priority_queue<Step, std::vector<Step>, std::greater<>> open;
  open.emplace(cost[start.index()] = 0, start.index());
  while (!open.empty()) {
    const auto [so_far, at] = open.top();
    open.pop();
    if (so_far > cost[at]) continue;
    const Cell here = Cell::at(at);
    if (goals.test(here)) {
      Stroke path{centre_of(here)};
      for (int i = at; i != start.index(); i = came_from[i])
        path.push_back(centre_of(Cell::at(came_from[i])));
      return neatened(path, kWiggle) - ink.grid();
    }
    for (int around = 0; around < 9; ++around) {
      const Cell next{here.x + around % 3 - 1, here.y + around / 3 - 1};
      if (!next.on_grid() || closed.test(next)) continue;
      const float likelihood = goals.test(next) ? 1 : heat.at(next) + 0.01F;
      const float total = so_far + length(centre_of(next) - centre_of(here)) / (likelihood * likelihood);
      if (total < cost[next.index()]) {
        came_from[next.index()] = at;
        open.emplace(cost[next.index()] = total, next.index());
      }
    }
  }
  return {};
}

}  // namespace inkling
