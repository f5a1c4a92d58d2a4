#include "shrine/statue.hpp"

#include "kit/noise.hpp"
#include "kit/shapes.hpp"
#include "kit/stone.hpp"

namespace rushlight::shrine {

using namespace kit;

namespace {

/// 1 on the ridges of hanging cloth and -1 in its creases, which wander a little as they fall.
float folds(float angle, float height, float count) {
  const float wander = noise(heading(angle) * 1.4F + vec3(0, height * 0.9F, 0));
  return 2 * glm::abs(glm::sin(angle * count / 2 + 1.8F * wander)) - 1;
}

/// Cloth around sections of (half width, height, half depth, depth of the folds), from the hem up.
Mesh drapery(const std::vector<vec4>& sections, float fold_count) {
  return sleeve(84, 22, [&](float u, float v) {
    const vec4 section = along(sections, v);
    const vec3 outward = heading(2 * pi * u);
    const float ridge = folds(2 * pi * u, section.y, fold_count);
    const vec3 position = outward * (vec3(section.x, 0, section.z) + ridge * section.w) + vec3(0, section.y, 0);
    return Vertex{.position = position, .colour = vec3(0.72F + 0.25F * ridge)};
  });
}

/// Rings of (radius, z) from the back of the head to the rim, and on into the dark inside.
Mesh hood() {
  const std::vector<vec2> rings{{0, -0.22F},   {0.12F, -0.16F}, {0.175F, -0.02F}, {0.17F, 0.12F},
                                {0.15F, 0.2F}, {0.125F, 0.14F}, {0.1F, 0.02F},    {0, -0.03F}};
  return sleeve(24, 21, [&](float u, float v) {
    const vec2 ring = along(rings, v);
    const vec2 round(glm::cos(2 * pi * u), glm::sin(2 * pi * u));
    const float peak = glm::pow(glm::max(round.y, 0.0F), 8.0F);
    const vec3 position(round.x * ring.x * (1 - 0.2F * round.y), round.y * ring.x * (1.2F + 0.2F * peak),
                        ring.y + 0.3F * round.y * ring.x);
    return Vertex{.position = position, .colour = vec3(0.9F - 0.86F * glm::smoothstep(0.6F, 0.75F, v))};
  });
}

Mesh right_arm() {
  Mesh arm = tube({{0.16F, 1.84F, 0, 0.06F},
                   {0.28F, 1.7F, 0, 0.1F},
                   {0.33F, 1.44F, 0.1F, 0.1F},
                   {0.22F, 1.37F, 0.28F, 0.1F},
                   {0.1F, 1.39F, 0.37F, 0.085F},
                   {0.09F, 1.41F, 0.38F, 0.04F},
                   {0.03F, 1.44F, 0.42F, 0.055F},
                   {-0.02F, 1.45F, 0.44F, 0.01F}},
                  10, 28);
  const Mesh hanging_cuff = drapery(
      {{0, 0.72F, 0, 0}, {0.04F, 0.9F, 0.09F, 0.015F}, {0.06F, 1.2F, 0.16F, 0.018F}, {0.07F, 1.4F, 0.18F, 0.005F}}, 7);
  arm.add(hanging_cuff, moved({0.24F, 0, 0.24F}) * turned(-0.65F));
  return arm;
}

Mesh right_wing(Random& random) {
  const std::vector<vec4> bone{{0.08F, 1.65F, -0.16F, 0.08F},
                               {0.42F, 1.98F, -0.3F, 0.08F},
                               {0.66F, 2.5F, -0.3F, 0.07F},
                               {0.98F, 2.74F, -0.2F, 0.055F},
                               {1.3F, 2.72F, -0.08F, 0.02F}};
  Mesh wing = box_mapped(tube(bone, 8, 20));
  constexpr int feathers = 17;
  float layer = 0;
  // Flight feathers first, then ever shorter coverts over their roots.
  for (const float row_length : {1.0F, 0.66F, 0.4F, 0.2F}) {
    for (int i = 0; i < feathers; ++i) {
      const float t = (static_cast<float>(i) + random.between(0.3F, 0.7F)) / feathers;
      const float length =
          row_length * along<float>({0.8F, 1.15F, 1.5F, 1.5F, 1.15F}, t) * random.between(0.94F, 1.06F);
      const Outline vane{{-0.04F, 0}, {-0.075F, -0.65F * length}, {0, -length}, {0.07F, -0.75F * length}, {0.04F, 0}};
      const mat4 root = moved(vec3(along(bone, t)) + vec3(0, 0, layer));
      const mat4 fan = tilted(0.08F + 0.85F * t * t * t, {0, 0, 1});
      wing.add(upright_stone(vane, 0.035F, random, 0.007F), root * turned(-0.2F) * fan * turned(0.45F));
    }
    layer += 0.028F;
  }
  return wing;
}

Mesh sword(Random& random) {
  Mesh mesh =
      upright_stone({{0, 0}, {0.05F, 0.18F}, {0.06F, 1.2F}, {-0.06F, 1.2F}, {-0.05F, 0.18F}}, 0.035F, random, 0.008F);
  mesh.add(box_mapped(tube({{-0.24F, 1.15F, 0, 0.012F},
                            {-0.15F, 1.21F, 0, 0.028F},
                            {0, 1.23F, 0, 0.034F},
                            {0.15F, 1.21F, 0, 0.028F},
                            {0.24F, 1.15F, 0, 0.012F}},
                           6, 10)));
  mesh.add(box_mapped(lathe({{0.025F, 1.2F}, {0.022F, 1.51F}, {0.05F, 1.55F}, {0, 1.61F}}, 8)));
  return mesh;
}

}  // namespace

Mesh mourning_angel(Random& random) {
  Mesh body = drapery({{0.46F, 0, 0.4F, 0.06F},
                       {0.36F, 0.25F, 0.3F, 0.05F},
                       {0.3F, 0.8F, 0.24F, 0.04F},
                       {0.22F, 1.3F, 0.18F, 0.02F},
                       {0.25F, 1.65F, 0.18F, 0.012F},
                       {0.06F, 1.86F, 0.06F, 0}},
                      14);
  body.add(drapery({{0.39F, 1.58F, 0.24F, 0.025F},
                    {0.36F, 1.75F, 0.22F, 0.015F},
                    {0.26F, 1.88F, 0.17F, 0.008F},
                    {0.05F, 1.93F, 0.05F, 0}},
                   11));
  body.add(hood(), moved({0, 2.06F, 0.06F}) * tilted(0.22F, {1, 0, 0}));
  body.add(right_arm());
  body.add(right_arm(), mirror);

  Mesh statue = box_mapped(body);
  statue.add(right_wing(random));
  statue.add(right_wing(random), mirror);
  statue.add(sword(random), moved({0, 0, 0.46F}));
  return statue;
}

}  // namespace rushlight::shrine
