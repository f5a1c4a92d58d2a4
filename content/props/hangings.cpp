#include <array>

#include "kit/materials.hpp"
#include "kit/noise.hpp"
#include "kit/random.hpp"
#include "kit/shapes.hpp"
#include "props/props.hpp"

namespace rushlight::props {

using namespace kit;

namespace {

constexpr float link_pitch = 0.075F;

/// About the origin, along Z.
Mesh link() {
  return box_mapped(sleeve(6, 12, [](float u, float v) {
    const vec3 outward = heading(2 * pi * v + pi / 12);
    const vec3 round = outward * glm::cos(2 * pi * u) + vec3(0, -glm::sin(2 * pi * u), 0);
    return Vertex{.position = outward * 0.023F + vec3(0, 0, outward.z > 0 ? 0.023F : -0.023F) + round * 0.008F};
  }));
}

/// The banner's dye at a place in metres from the middle of its bar: a sword through a ring, within a border.
vec3 heraldry(vec2 at) {
  const vec2 device(glm::abs(at.x), at.y + 0.85F);
  const float ring = glm::abs(glm::length(device) - 0.21F) - 0.022F;
  const float blade = glm::max(device.x - 0.045F * glm::min(1 + device.y / 0.85F, 1.0F), device.y - 0.42F);
  const float guard = glm::max(glm::abs(device.y) - 0.02F - 0.08F * device.x, device.x - 0.32F);
  const float border = glm::abs(device.x - 0.44F) - 0.018F;
  const float worn = layered_noise(vec3(at * 5.0F, 0.5F), 3);
  const float gold =
      glm::smoothstep(0.01F, -0.01F, std::min({ring, blade, guard, border})) * glm::smoothstep(-0.9F, 0.0F, worn);
  return glm::mix(vec3(0.17F, 0.03F, 0.026F), vec3(0.6F, 0.45F, 0.22F), gold) * (0.85F + 0.25F * worn + 0.16F * at.y);
}

/// Five-lobed, hanging from its stalk in the XY plane.
Mesh ivy_leaf() {
  constexpr std::array<vec2, 6> edge{
      {{0, -0.08F}, {0.3F, 0.06F}, {0.52F, -0.2F}, {0.33F, -0.36F}, {0.42F, -0.66F}, {0.17F, -0.62F}}};
  Mesh half{.vertices = {{.position = {0, -0.3F, 0}, .colour = vec3(1)}}};
  for (const vec2 point : edge)
    half.vertices.push_back({.position = vec3(point, 0.25F * point.x), .colour = vec3(0.7F)});
  half.vertices.push_back({.position = {0, -1, -0.1F}, .colour = vec3(0.85F)});
  for (uint i = 1; i + 1 < half.vertices.size(); ++i) half.indices.insert(half.indices.end(), {0, i + 1, i});
  half.smooth_normals();
  half.add(placed(half, mirror));
  return half;
}

struct Creeper {
  Mesh wood{};
  Mesh leaves{};
  Mesh leaf = ivy_leaf();
  Random random{41};

  void grow(vec3 start, float lean, float length, float radius) {
    constexpr float step = 0.14F;
    const int steps = glm::max(2, static_cast<int>(length / step));
    std::vector<vec4> path{vec4(start, radius)};
    for (int i = 1; i <= steps; ++i) {
      lean = lean * 0.6F + random.within(0.45F);
      const float girth = radius * (1 - 0.88F * fraction(i, steps));
      vec3 tip = vec3(path.back()) + vec3(glm::sin(lean), -glm::cos(lean), 0) * step;
      tip.z = girth + random.between(0.01F, 0.06F);
      path.emplace_back(tip, girth);
      if (radius > 0.009F && random.chance(0.24F)) grow(tip, lean + random.within(1.5F), length * 0.45F, girth * 0.65F);
      if (noise(tip * 1.4F) + 0.25F * tip.y > -0.45F) sprout(tip);
    }
    wood.add(tube(path, radius > 0.015F ? 6 : 3, 2 * steps));
  }

  void sprout(vec3 at) {
    for (int i = 0; i < 3; ++i) {
      const vec3 green = glm::mix(vec3(0.03F, 0.065F, 0.025F), vec3(0.1F, 0.14F, 0.04F), random.between(0, 1));
      const vec3 colour = random.chance(0.12F) ? vec3(0.16F, 0.09F, 0.035F) : green;
      const mat4 stalk = moved(at + vec3(0, 0.04F, 0.04F) + random.in_box({0.1F, 0.07F, 0.03F}));
      const mat4 swing = tilted(random.within(0.9F), {0, 0.6F, 1});
      const mat4 lift = tilted(-random.between(0.1F, 0.9F), {1, 0, 0});
      leaves.add(leaf, stalk * swing * lift * scaled(vec3(random.between(0.06F, 0.13F))), colour);
    }
  }
};

}  // namespace

Part chain_along(const std::vector<vec3>& path) {
  constexpr int samples = 2000;
  Part chain{.material = materials::iron, .mesh = link(), .copies = {}};
  Random random(42);
  vec3 last = path.front();
  for (int i = 1; i <= samples; ++i) {
    const vec3 here = along(path, fraction(i, samples));
    if (glm::distance(here, last) < link_pitch) continue;
    const float twist = (chain.copies.size() % 2 == 0 ? 0.7F : 0.7F + pi / 2) + random.within(0.3F);
    chain.copies.push_back(aimed((here + last) / 2.0F, here - last, {0.1F, 0.2F, 1}) * tilted(twist, {0, 0, 1}));
    last = here;
  }
  return chain;
}

Model hanging_chain() {
  const Mesh hook = tube({{0, 0.03F, 0, 0.012F},
                          {0, -0.1F, 0, 0.013F},
                          {-0.06F, -0.2F, 0, 0.016F},
                          {0, -0.29F, 0, 0.016F},
                          {0.08F, -0.24F, 0, 0.011F},
                          {0.1F, -0.13F, 0, 0.001F}},
                         6, 18);
  return {
      .parts = {chain_along({vec3(0), {0, -2.12F, 0}}), {materials::iron, box_mapped(hook), {moved({0, -2.1F, 0})}}}};
}

Model slung_chain() {
  constexpr float stiffness = 2.15F;  // The catenary's parameter for this span and sag.
  std::vector<vec3> path;
  for (int i = 0; i <= 10; ++i) {
    const float x = 4 * fraction(i, 10) - 2;
    path.emplace_back(x, stiffness * (glm::cosh(x / stiffness) - glm::cosh(2 / stiffness)), 0);
  }
  return {.parts = {chain_along(path),
                    {materials::iron, box_mapped(hoop(0.07F, 0.022F)), {moved(path.front()), moved(path.back())}}}};
}

Model banner() {
  constexpr float width = 1.05F;
  Mesh cloth = sheet(64, 90, [](float u, float v) {
    const float length = 2.9F * (1 - 0.3F * fraying(u * 6, 2.5F)) - 0.5F * glm::abs(u - 0.5F);
    const vec2 at((u - 0.5F) * width, -length * (1 - v));
    const vec2 pleat = fold(u * 4.5F, at.y * 0.6F, 4.5F) * (0.012F - 0.02F * at.y);
    const float sag = 0.025F * glm::abs(glm::sin(u * 4 * pi)) * glm::exp(at.y * 2);
    return Vertex{
        .position = {at.x * (1 + 0.035F * at.y) + pleat.x, at.y - sag, pleat.y}, .uv = at, .colour = heraldry(at)};
  });
  // Moths have been at its lower half.
  std::vector<uint> kept;
  for (std::size_t i = 0; i < cloth.indices.size(); i += 3) {
    const vec2 at = cloth.vertices[cloth.indices[i]].uv;
    if (layered_noise(vec3(at * vec2(7, 3), 3.5F), 2) < 1.5F + 0.42F * at.y)
      kept.append_range(std::span(cloth.indices).subspan(i, 3));
  }
  cloth.indices = kept;
  Mesh bar =
      placed(lathe({{0.014F, 0}, {0.014F, 0.6F}, {0.03F, 0.62F}, {0.012F, 0.65F}, {0.028F, 0.68F}, {0, 0.8F}}, 6),
             tilted(pi / 2, {0, 0, 1}));
  bar.add(placed(bar, mirror));
  return {.parts = {{materials::banner, cloth}, {materials::iron, box_mapped(bar)}}};
}

Model roots() {
  Creeper creeper;
  for (int i = 0; i < 7; ++i) {
    const float x = creeper.random.within(0.45F);
    const float length = creeper.random.between(1.6F, 3.4F);
    creeper.grow({x, 0, -0.03F}, 1.2F * x, length, length * 0.013F);
  }
  return {.parts = {{materials::wood, box_mapped(creeper.wood)}, {materials::leaves, creeper.leaves}}};
}

}  // namespace rushlight::props
