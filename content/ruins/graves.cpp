#include "kit/masonry.hpp"
#include "kit/materials.hpp"
#include "kit/noise.hpp"
#include "kit/patina.hpp"
#include "kit/sculpture.hpp"
#include "kit/shapes.hpp"
#include "kit/snow.hpp"
#include "kit/timber.hpp"
#include "ruins/ruins.hpp"

namespace rushlight::ruins {

using namespace kit;

namespace {

/// A pointed slab with a sunken panel, in which a cross stands over lines of worn lettering.
void carve_headstone(Sculpture& stone) {
  const auto panel = [](float inset, float z, float half_depth) -> Shape {
    return [=](vec3 at) {
      const vec2 from_centre(glm::abs(at.x) + 0.17F, glm::max(at.y - 0.72F, 0.0F));
      return glm::max(glm::length(from_centre) - 0.5F + inset, glm::abs(at.z - z) - half_depth);
    };
  };
  stone.add(panel(0, 0, 0.08F));
  stone.carve(panel(0.07F, 0.09F, 0.035F), 0.01F);
  stone.add(rounded_box({0, 0.8F, 0.05F}, {0.028F, 0.19F, 0.035F}, 0.01F));
  stone.add(rounded_box({0, 0.86F, 0.05F}, {0.12F, 0.028F, 0.035F}, 0.01F));
  for (const float y : {0.36F, 0.44F, 0.52F})
    stone.carve(limb({-0.17F, y, 0.06F, 0.016F}, {y * 0.35F, y, 0.06F, 0.016F}));
}

void carve_cross(Sculpture& stone) {
  constexpr float crossing = 1.25F;
  stone.add(rounded_box({0, 0.8F, 0}, {0.09F, 0.86F, 0.075F}, 0.025F));
  stone.add(rounded_box({0, crossing, 0}, {0.41F, 0.085F, 0.075F}, 0.025F), 0.04F);
  stone.add(
      [](vec3 at) { return glm::length(vec2(glm::length(vec2(at) - vec2(0, crossing)) - 0.27F, at.z)) - 0.045F; });
  stone.add(ball({0, crossing, 0.04F}, 0.07F));
  stone.add(rounded_box({0, 0.2F, 0}, {0.22F, 0.2F, 0.16F}, 0.03F), 0.03F);
}

}  // namespace

Model grave(Marker marker) {
  Random random(static_cast<uint>(marker));
  Sculpture stone;
  if (marker == Marker::cross) {
    carve_cross(stone);
  } else {
    carve_headstone(stone);
  }
  if (marker == Marker::broken) {
    stone.carve([](vec3 at) { return 0.7F * (0.72F + 0.6F * at.x + 0.05F * noise(at * 9.0F) - at.y); });
  }
  stone.add(rounded_box({0, -0.05F, 0}, {0.41F, 0.24F, 0.19F}, 0.03F));
  stone.emboss(
      [](vec3 at) { return 0.004F * noise(at * 18.0F) - 0.02F * glm::smoothstep(0.4F, 0.8F, noise(at * 6.0F)); });
  const Mesh mesh = dirtied(stone.meshed({-0.5F, -0.3F, -0.25F}, {0.5F, 1.75F, 0.25F}, 0.013F, 2500), 0.1F);
  return snowed({.parts = {{materials::stone, stained(box_mapped(mesh), random.within(9), 0.5F)}}}, 0.07F, 800);
}

Model railing() {
  constexpr int bars = 16;
  Random random(31);
  Mesh stone;
  for (int course = -1; course < 4; ++course) {
    const vec3 middle(0, 0.34F * (static_cast<float>(course) + 0.5F), 0);
    const Mesh piece = block({0.44F, 0.34F, 0.44F}, random);
    stone.add(piece, moved(middle) * turned(random.within(0.06F)));
  }
  stone.add(block({0.58F, 0.12F, 0.58F}, random), moved({0, 1.42F, 0}));
  stone.add(box_mapped(lathe({{0.33F, 1.48F}, {0.1F, 1.72F}, {0.05F, 1.76F}, {0.11F, 1.85F}, {0, 2}}, 4)),
            turned(pi / 4), vec3(0.7F));

  // It has been pushed over towards its far end.
  const auto point = [](float x, float y) { return vec3(x, y, 0.3F * y * glm::sin(x * 1.05F) * x / 3); };
  const Mesh spear = lathe({{0.012F, 0}, {0.04F, 0.05F}, {0, 0.2F}}, 4);
  Mesh iron;
  for (int i = 0; i < bars; ++i) {
    if (random.chance(0.12F)) continue;
    const float x = 0.36F + 2.45F * fraction(i, bars);
    const vec3 tip = point(x, i % 2 == 0 ? 1.3F : 1.15F) + random.in_box({0.035F, 0.02F, 0.04F});
    iron.add(tube({vec4(point(x, -0.3F), 0.015F), vec4(point(x, 0.9F), 0.015F), vec4(tip, 0.014F)}, 4, 4));
    iron.add(spear, moved(tip));
  }
  for (const float y : {0.35F, 0.98F}) {
    iron.add(tube(
        {vec4(point(0, y), 0.024F), vec4(point(1, y), 0.024F), vec4(point(2, y), 0.024F), vec4(point(3, y), 0.024F)}, 4,
        9));
  }
  return snowed({.parts = {{materials::stone, stained(stone, 7, 0.4F)}, {materials::iron, box_mapped(iron)}}}, 0.07F,
                1500);
}

Model fence() {
  Random random(32);
  Mesh posts;
  Mesh rails;
  vec3 last{};
  for (int i = 0; i < 4; ++i) {
    const vec3 foot(1.9F * static_cast<float>(i), -0.5F, 0);
    const vec3 top = foot + vec3(0, 1.65F, 0) + random.in_box({0.2F, 0.15F, 0.25F});
    posts.add(pole(foot, top, 0.08F, random));
    for (const float down : {0.2F, 0.62F}) {
      if (i == 0) break;
      const float fallen = random.chance(0.35F) ? 1.2F : down;
      rails.add(plank(last + vec3(-0.2F, -down, 0.08F), top + vec3(0.2F, -fallen, 0.08F), {0.14F, 0.06F}, {0, 0.2F, 1},
                      random));
    }
    last = top;
  }
  return snowed({.parts = {{materials::bark, posts}, {materials::timber, rails}}}, 0.06F, 2500);
}

}  // namespace rushlight::ruins
