// Streams cut by the stream power law, in the order of Braun and Willett, "A very efficient O(n), implicit and parallel
// method to solve the stream power equation" (2013). Slopes slide as in Musgrave, Kolb and Mace, "The Synthesis and
// Rendering of Eroded Fractal Terrains" (1989).

#include "kit/erosion.hpp"

#include <array>
#include <utility>

#include "kit/random.hpp"

namespace rushlight::kit {

namespace {

constexpr int nowhere = -1;

/// The neighbour to which each sample drains. Chance weights the slopes, or every gully would follow the grid.
std::vector<int> outlets_of(const std::vector<float>& heights, int side, uint storm) {
  const std::array<int, 8> steps{1, -1, side, -side, side + 1, side - 1, 1 - side, -1 - side};
  std::vector<int> outlets(heights.size(), nowhere);
  for (int z = 1; z + 1 < side; ++z) {
    for (int here = z * side + 1; here < (z + 1) * side - 1; ++here) {
      const uint dice = scrambled(here * 64 + storm);
      float steepest = 0;
      for (int i = 0; i < 8; ++i) {
        const auto luck = static_cast<float>(12 + (dice >> (4 * i) & 15));
        const float slope = (heights[here] - heights[here + steps[i]]) * (i < 4 ? 1 : 0.707F) * luck;
        outlets[here] = slope > steepest ? here + steps[i] : outlets[here];
        steepest = glm::max(slope, steepest);
      }
    }
  }
  return outlets;
}

/// Visits each sample that has an outlet, after all that drain into it.
template <class Visit>
void go_downstream(const std::vector<int>& outlets, const Visit& visit) {
  constexpr std::uint8_t visited = 255;
  std::vector<std::uint8_t> awaited(outlets.size());
  for (const int outlet : outlets) {
    if (outlet != nowhere) ++awaited[outlet];
  }
  for (int spring = 0; std::cmp_less(spring, outlets.size()); ++spring) {
    for (int here = spring; awaited[here] == 0 && outlets[here] != nowhere; here = outlets[here]) {
      visit(here, outlets[here]);
      awaited[here] = visited;
      --awaited[outlets[here]];
    }
  }
}

}  // namespace

Field erode(Field& heights, const Erosion& erosion) {
  constexpr float resting_slope = 0.12F;  // Streams drop their load on less than this.
  const float spacing = heights.spacing();
  std::vector<float>& ground = heights.values();
  Field drainage(heights.side(), heights.metres());
  for (int storm = 0; storm < erosion.storms; ++storm) {
    const std::vector<int> outlets = outlets_of(ground, heights.side(), storm);
    std::vector<float> water(ground.size(), 1);
    std::vector<float> load(ground.size());
    go_downstream(outlets, [&](int here, int outlet) {
      const float drop = ground[here] - ground[outlet];
      const float excess = drop - resting_slope * spacing / glm::sqrt(glm::sqrt(water[here]));
      const float cut = glm::max(excess * glm::min(erosion.cutting * glm::sqrt(water[here]), 0.5F), -load[here]);
      const float slide = 0.3F * glm::max(drop - cut - erosion.steepest * spacing, 0.0F);
      ground[here] -= cut + slide;
      ground[outlet] += slide;
      load[outlet] += load[here] + cut;
      water[outlet] += water[here];
    });
    for (std::size_t i = 0; i < ground.size(); ++i) {
      // A pit silts up a little, so that a later storm may find a way on.
      if (outlets[i] == nowhere) ground[i] += glm::min(load[i], 0.03F * spacing);
      drainage.values()[i] += water[i] * spacing * spacing / static_cast<float>(erosion.storms);
    }
  }
  return drainage;
}

}  // namespace rushlight::kit
