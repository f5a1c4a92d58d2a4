#include <array>

#include "kit/masonry.hpp"
#include "kit/noise.hpp"
#include "kit/plants.hpp"
#include "kit/shapes.hpp"
#include "shrine/shrine.hpp"

namespace rushlight::shrine {

using namespace kit;

namespace {

constexpr float pillar_radius = 0.4F;
constexpr float wall_thickness = 0.5F;

/// A ragged skyline through heights spread evenly from a wall's left end to its right.
std::function<float(float)> skyline(const std::vector<float>& heights, float length, Random& random) {
  return [heights, length, seed = random.within(99)](float x) {
    return along(heights, x / length + 0.5F) + 0.3F * noise({x * 1.5F, seed, 0});
  };
}

/// Five bays, from the left round to the right, which has fallen and so lets the camera see in.
void build_apse(Site& site, Random& random) {
  constexpr float bay_angle = pi / 5;
  constexpr float pier_height = 4.4F;
  const std::array<std::vector<float>, 5> heights{
      {{6.2F, 6.3F, 5.7F}, {5.8F, 6.6F, 7.1F}, {7.2F, 7.4F, 6.4F}, {6.1F, 5.2F, 2.6F}, {2.3F, 1.1F, 0.9F}}};
  const Arch window{.span = 1.6F, .sill = 1.5F, .spring = 3.8F};
  const float length = 2 * half_width * glm::tan(bay_angle / 2);

  for (std::size_t bay = 0; bay < heights.size(); ++bay) {
    const float angle = bay_angle * (2 - static_cast<float>(bay));
    const mat4 place = turned(angle) * moved({0, 0, -half_width});
    site.masonry.add(wall({.length = length,
                           .thickness = wall_thickness,
                           .top = skyline(heights[bay], length, random),
                           .opening = window},
                          random),
                     place);
    if (bay < 3) site.masonry.add(tracery(window, random), place, vec3(0.85F));
    if (bay == 0 || bay == 2) {
      const vec3 ledge(place * vec4(0.35F, window.sill + 0.07F, 0.24F, 1));
      site.fires.add_candles(ledge, 0.16F, 6, random);
      site.fires.add_candlelight(ledge + vec3(0, 0.55F, 0), 0.7);
    }
    if (bay < 4)
      site.foliage.add(ivy(random.between(2.5F, 5), random), place * moved({-1.1F, 0, wall_thickness / 2 + 0.05F}));
  }

  // The stubs of the vault's ribs still spring from the piers.
  const std::array ribs{0.0F, 0.4F, 0.55F, 0.3F};
  for (std::size_t pier = 0; pier < 6; ++pier) {
    const mat4 place = turned(bay_angle * (2.5F - static_cast<float>(pier))) * moved({0, 0, -half_width});
    const bool broken = pier >= ribs.size();
    const float stump = pier == 4 ? 2.9F : 1.7F;
    if (pier > 0) site.masonry.add(pillar(pillar_radius, broken ? stump : pier_height, broken, random), place);
    if (broken) continue;
    const Arch rib{.span = 4.4F, .spring = pier_height};
    site.masonry.add(half_arch(rib, 0.3F, ribs[pier], random),
                     place * turned(pi / 2) * moved({-rib.span / 2 - 0.25F, 0, 0}));
  }
}

/// The left arcade stands, and throws its shadow across the nave.
void build_arcade(Site& site, Random& random) {
  constexpr float spring = 3.1F;
  const Arch arch{.span = bay_length - 0.7F, .sill = spring, .spring = spring};
  const std::array<std::vector<float>, 3> heights{{{5.9F, 6.3F, 6.3F}, {5.7F, 6.2F, 6}, {0, 2, 5.5F}}};
  for (std::size_t bay = 0; bay <= heights.size(); ++bay) {
    const vec3 foot(-half_width, 0, bay_length * static_cast<float>(bay));
    const bool last = bay == heights.size();
    site.masonry.add(pillar(pillar_radius, last ? 2.2F : spring, last, random), moved(foot));
    if (last) break;
    const Wall plan{.length = bay_length,
                    .thickness = wall_thickness,
                    .base = spring,
                    .top = skyline(heights[bay], bay_length, random),
                    .opening = arch};
    site.masonry.add(wall(plan, random), moved(foot + vec3(0, 0, bay_length / 2)) * turned(pi / 2));
    site.foliage.add(ivy(3, random), moved(foot) * turned(0.9F) * moved({0, 0, pillar_radius}) * scaled({0.6F, 1, 1}));
  }
}

/// Of the right arcade there are stumps, and one pillar that lies where it fell.
void build_fallen_arcade(Site& site, Random& random) {
  float z = 0;
  for (const float height : {1.3F, 1.0F, 1.9F}) {
    z += bay_length;
    site.masonry.add(pillar(pillar_radius, height, true, random), moved({half_width, 0, z}));
  }
  vec3 place(5.9F, pillar_radius - 0.06F, 2.5F);
  for (int drum = 0; drum < 5; ++drum) {
    const float direction = 2.1F + random.within(0.12F * static_cast<float>(drum + 1));
    site.masonry.add(pillar_drum(pillar_radius, 0.6F, random),
                     moved(place) * turned(direction) * tilted(pi / 2, {1, 0, 0}));
    place += heading(direction) * random.between(0.68F, 0.85F);
  }
}

void scatter_rubble(Site& site, Random& random) {
  struct Heap {
    vec2 place{};
    float radius = 1;
    int blocks = 0;
  };
  for (const Heap& heap : {Heap{{5.9F, -2.4F}, 1.8F, 60}, Heap{{4.1F, -2.2F}, 0.9F, 16}, Heap{{5, 1.4F}, 1.2F, 14},
                           Heap{{-4.6F, 8.4F}, 1.5F, 34}, Heap{{-4.1F, -1.2F}, 0.7F, 8}, Heap{{4.4F, 7}, 1.1F, 9},
                           Heap{{-6.3F, 4.6F}, 1.1F, 12}, Heap{{4.6F, -5.4F}, 1.5F, 26}}) {
    site.masonry.add(rubble(heap.radius, heap.blocks, random), moved({heap.place.x, 0, heap.place.y}));
  }
}

}  // namespace

void build_ruin(Site& site) {
  Random random(1);
  build_apse(site, random);
  build_arcade(site, random);
  build_fallen_arcade(site, random);
  scatter_rubble(site, random);
}

}  // namespace rushlight::shrine
