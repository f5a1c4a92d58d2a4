#include "kit/masonry.hpp"
#include "kit/noise.hpp"
#include "kit/paving.hpp"
#include "kit/plants.hpp"
#include "kit/shapes.hpp"
#include "shrine/shrine.hpp"

namespace rushlight::shrine {

using namespace kit;

namespace {

constexpr float border_radius = dais_radius + 0.45F;

/// Metres from the line down the middle of the nave.
float off_axis(vec3 place) {
  return glm::length(vec2(place.x, glm::min(place.z, 0.0F)));
}

/// 0 where the floor is whole, and 1 where the graveyard has taken over.
float wildness(vec3 place) {
  return glm::smoothstep(2.5F, 7.5F, off_axis(place) + 1.6F * noise(place * vec3(0.45F, 0, 0.45F) + 0.5F));
}

vec3 on_ground(vec3 place) {
  const vec3 plan(place.x, 0.5F, place.z);
  const float hummocks = 0.1F + 0.3F * noise(plan * 0.3F) + 0.1F * noise(plan * 1.1F);
  const float silt = 0.035F * wildness(plan) * (1 + noise(plan * 1.3F));
  return {place.x, -0.04F + silt + hummocks * glm::smoothstep(6.0F, 10.0F, off_axis(place)), place.z};
}

void lay_floor(Site& site, Random& random) {
  for (const Outline& flag : ring_of_flags(dais_radius - 0.1F, border_radius, 0.5F, random)) {
    site.paving.add(flagstone(flag, 0, 0.1F, 0.1F, random), mat4(1), vec3(0.7F));
  }
  for (const Outline& whole : coursed_flags({-8, -13}, {8, 5}, random)) {
    const vec2 middle = middle_of(whole);
    const vec2 outward = glm::normalize(middle);
    const Outline flag = clipped(whole, outward * border_radius, outward);
    const vec3 place(middle.x, 0, -middle.y);
    const float wild = wildness(place);
    if (wild > random.between(0.55F, 1)) continue;
    site.paving.add(flagstone(flag, 0, 0.12F, 0.22F + 0.6F * wild, random));
    if (flag.empty() || !random.chance(0.1F + wild)) continue;
    const vec3 joint(flag[0].x, -0.03F, -flag[0].y);
    if (glm::abs(joint.x) > 1) site.foliage.add(grass_tuft(0.18F + 0.2F * wild, random), moved(joint));
  }
}

void spread_earth(Site& site) {
  site.earth.add(sheet(110, 110, [](float u, float v) {
    // The mesh is finest in the middle, where it is seen best.
    const vec2 centred = vec2(u, 1 - v) * 2.0F - 1.0F;
    const vec2 plan = centred * (14.0F + 36.0F * centred * centred);
    const vec3 position = on_ground({plan.x, 0, plan.y});
    return Vertex{.position = position, .uv = plan, .colour = vec3(0.75F + 0.3F * noise(position * 0.4F))};
  }));
}

void scatter_undergrowth(Site& site, Random& random) {
  for (int i = 0; i < 10000; ++i) {
    const vec3 place = on_ground(random.in_box({20, 0, 18}) + vec3(-7, 0, -8));
    const float lushness = wildness(place) * glm::smoothstep(-0.35F, 0.45F, noise(place * 0.55F));
    if (glm::length(place) < border_radius || !random.chance(lushness * 0.8F)) continue;
    site.foliage.add(grass_tuft(random.between(0.25F, 0.4F + 0.35F * lushness), random), moved(place));
  }
  for (int i = 0; i < 900; ++i) {
    const vec3 place = on_ground(random.in_box({13, 0, 12}));
    const float size = random.between(0.2F, 1);
    site.masonry.add(shard(0.03F + 0.25F * size * size * size * wildness(place), random),
                     moved(place + vec3(0, 0.04F, 0)));
  }
  for (int i = 0; i < 9000; ++i) {
    vec3 place = on_ground(random.in_box({10, 0, 9}) + vec3(0, 0, 3));
    if (!random.chance(0.05F + glm::smoothstep(0.0F, 0.7F, noise(place * 0.7F + 9.0F)) * wildness(place * 1.5F)))
      continue;
    place.y = glm::max(place.y, 0.0F) + 0.025F;
    const vec3 colour = glm::mix(vec3(0.1F, 0.035F, 0.015F), vec3(0.3F, 0.15F, 0.04F), random.between(0, 1));
    const mat4 facing = turned(random.angle());
    const mat4 lying = tilted(random.within(0.3F) - pi / 2, {1, 0, 0});
    site.foliage.add(leaf(random.between(0.07F, 0.13F)), moved(place) * facing * lying, colour);
  }
}

void plant_graveyard(Site& site, Random& random) {
  for (int row = -11; row < 5; ++row) {
    for (int column = -12; column < 7; ++column) {
      const vec3 place = on_ground(vec3(column * 2, 0, row * 2) * 1.1F + random.in_box({0.5F, 0, 0.4F}));
      if (off_axis(place) < 7.6F || !random.chance(0.42F)) continue;
      const mat4 facing = turned(0.2F + random.within(0.3F));
      site.masonry.add(gravestone(random), moved(place) * facing);
    }
  }
  for (const vec3 place :
       {vec3(7.6F, 0, -8.5F), vec3(-10, 0, 3), vec3(-8, 0, -9), vec3(1.5F, 0, -12), vec3(-16, 0, -5)}) {
    site.wood.add(dead_tree(random.between(6.5F, 8), random), moved(on_ground(place)));
  }
}

}  // namespace

void build_grounds(Site& site) {
  Random random(3);
  spread_earth(site);
  lay_floor(site, random);
  scatter_undergrowth(site, random);
  Random graves(4);
  plant_graveyard(site, graves);
}

}  // namespace rushlight::shrine
