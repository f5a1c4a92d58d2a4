#include "kit/anatomy.hpp"
#include "kit/materials.hpp"
#include "kit/patina.hpp"
#include "kit/shapes.hpp"
#include "kit/vault.hpp"
#include "props/props.hpp"

namespace rushlight::props {

using namespace kit;

namespace {

constexpr float half_width = 0.42F;
constexpr float half_length = 1.08F;
constexpr float foot = 0.24F;
constexpr float rim = 0.86F;

/// A blind arch with a shield in it and a shaft at its left, on a face at Z = 0.
Mesh panel(float width, Random& random) {
  const Arch arch{.span = width, .spring = rim - 0.3F, .sharpness = 0.7F};
  std::vector<vec4> arc;
  for (int i = 0; i <= 4; ++i) arc.emplace_back(arch.point(fraction(i, 4), -0.015F), 0.012F, 0.024F);
  Mesh mesh = box_mapped(tube(arc, 6, 8));
  mesh.add(placed(mesh, mirror), mat4(1));
  mesh.add(colonnette(0.024F, arch.spring - foot, random), moved({-width / 2, foot, 0.015F}));
  const Outline shield{{0, -0.13F}, {0.065F, -0.06F}, {0.085F, 0.09F}, {-0.085F, 0.09F}, {-0.065F, -0.06F}};
  mesh.add(upright_stone(shield, 0.05F, random, 0.007F), moved({0, 0.52F, 0}));
  return placed(mesh, mat4(1), vec3(0.75F));
}

Mesh chest(Random& random) {
  const vec2 corner(half_width, half_length);
  Mesh mesh = flat_stone(rectangle(-corner - 0.17F, corner + 0.17F), -0.05F, 0.14F, random, 0.024F);
  mesh.add(flat_stone(rectangle(-corner - 0.08F, corner + 0.08F), 0.14F, foot, random, 0.022F));
  for (int side = 0; side < 4; ++side) {
    const bool end = side % 2 == 0;
    const float length = 2 * (end ? half_width : half_length);
    const mat4 face = turned(2 * pi * fraction(side, 4)) * moved({0, 0, end ? half_length : half_width});
    const Outline outline = rectangle({-length / 2, foot}, {length / 2, rim});
    mesh.add(upright_stone(outline, 0.1F, random), face * moved({0, 0, -0.05F}), vec3(0.6F));
    const int panels = end ? 2 : 5;
    for (int i = 0; i < panels; ++i) {
      mesh.add(panel(length / static_cast<float>(panels), random),
               face * moved({length * (fraction(2 * i + 1, 2 * panels) - 0.5F), 0, 0}));
    }
  }
  return stained(dirtied(mesh, 0.15F), 5);
}

Mesh lid(Random& random) {
  const vec2 corner(half_width, half_length);
  Mesh mesh = flat_stone(rectangle(-corner - 0.1F, corner + 0.1F), 0, 0.1F, random, 0.02F);
  mesh.add(flat_stone(rectangle(-corner, corner), 0.08F, 0.16F, random, 0.025F));
  return mesh;
}

Mesh flowering_cross(Random& random) {
  Mesh mesh = block({0.08F, 0.06F, 1.75F}, random, 0.01F);
  mesh.add(block({0.62F, 0.058F, 0.08F}, random, 0.01F), moved({0, 0, -0.45F}));
  mesh.add(box_mapped(hoop(0.2F, 0.05F)), moved({0, 0, -0.45F}) * tilted(pi / 2, {1, 0, 0}), vec3(0.75F));
  for (const vec3 tip : {vec3(0.3F, 0, -0.45F), vec3(-0.3F, 0, -0.45F), vec3(0, 0, -0.86F), vec3(0, 0, 0.86F)}) {
    mesh.add(block({0.12F, 0.07F, 0.12F}, random, 0.01F), moved(tip) * turned(pi / 4));
  }
  return mesh;
}

}  // namespace

Model sarcophagus(bool open) {
  Random random(open ? 21 : 22);
  Mesh stone = chest(random);
  Mesh cover = lid(random);
  const mat4 on_back = tilted(-pi / 2, {1, 0, 0});
  if (open) {
    cover.add(flowering_cross(random), moved({0, 0.16F, 0}));
    stone.add(stained(cover, 2, 0.3F), moved({0.26F, rim, 0.3F}) * turned(-0.42F));
    stone.add(block({0.7F, 0.4F, 2}, random), moved({0, 0.42F, 0}), vec3(0.15F));
    return {.parts = {{materials::stone, stone},
                      {materials::bone, kit::skull(), {moved({-0.14F, 0.7F, -0.72F}) * tilted(-0.9F, {1, 0.3F, 0})}},
                      {materials::bone, rib_cage(), {moved({-0.1F, 0.62F, -0.36F}) * turned(pi)}}}};
  }
  cover.add(block({0.74F, 0.36F, 0.12F}, random, 0.03F), moved({0, 0.31F, 1.01F}));
  cover.add(block({0.52F, 0.13F, 0.34F}, random, 0.04F), moved({0, 0.2F, -0.84F}));
  stone.add(stained(cover, 2, 0.3F), moved({0, rim, 0}));
  const mat4 lying = moved({0, rim + 0.23F, 0.98F}) * on_back * scaled({0.85F, 0.9F, 0.66F});
  return {.parts = {{materials::stone, stone},
                    {materials::marble, placed(stained(mourner(0.012F, 9000), 1), lying, vec3(0.8F))}}};
}

}  // namespace rushlight::props
