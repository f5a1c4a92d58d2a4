#include "kit/paving.hpp"

namespace rushlight::kit {

namespace {

constexpr float joint_width = 0.018F;
constexpr float smallest_piece = 0.02F;  // Square metres.

Outline shrunk(Outline outline, float distance) {
  const vec2 middle = middle_of(outline);
  for (vec2& corner : outline) {
    corner += glm::normalize(middle - corner) * distance;
  }
  return outline;
}

}  // namespace

std::vector<Outline> coursed_flags(vec2 low, vec2 high, Random& random) {
  std::vector<Outline> flags;
  for (float near = low.y; near < high.y;) {
    const float far = near + random.between(0.5F, 0.95F);
    // A joint is its x at the row's near side and at its far side.
    for (vec2 left(low.x - random.between(0, 0.5F)); left.x < high.x;) {
      const vec2 right = left.x + random.between(0.55F, 1.3F) + vec2(random.in_box(vec3(0.05F)));
      flags.push_back({{left.x, near}, {right.x, near}, {right.y, far}, {left.y, far}});
      left = right;
    }
    near = far;
  }
  return flags;
}

std::vector<Outline> ring_of_flags(float inner_radius, float outer_radius, float length, Random& random) {
  const int count = static_cast<int>(2 * pi * outer_radius / length);
  const float step = 2 * pi / static_cast<float>(count);
  const float start = random.angle();
  std::vector<Outline> flags;
  float from = start;
  for (int i = 1; i <= count; ++i) {
    const float to = start + step * (static_cast<float>(i) + (i < count ? random.within(0.2F) : 0));
    flags.push_back(ring_sector(inner_radius, outer_radius, from, to));
    from = to;
  }
  return flags;
}

Mesh flagstone(const Outline& outline, float top, float thickness, float decay, Random& random) {
  if (area_of(outline) < smallest_piece) return {};
  const vec2 middle = middle_of(outline);
  Mesh mesh;
  if (area_of(outline) > 0.15F && random.chance(decay * 0.7F)) {
    const vec2 through = middle + vec2(random.in_box(vec3(0.12F)));
    const vec3 across = heading(random.angle());
    for (const float side : {-1.0F, 1.0F}) {
      mesh.add(
          flagstone(clipped(outline, through, side * vec2(across.x, across.z)), top, thickness, decay * 0.8F, random));
    }
    return mesh;
  }

  const vec3 pivot(middle.x, top, -middle.y);
  const vec3 sinking(0, random.within(0.005F + 0.02F * decay), 0);
  const vec3 hinge = heading(random.angle());
  const mat4 settling = moved(pivot + sinking) * tilted(random.within(0.01F + 0.06F * decay), hinge) * moved(-pivot);
  mesh.add(
      flat_stone(shrunk(outline, joint_width * (0.6F + decay)), top - thickness, top, random, 0.014F, Faces::front),
      settling);
  return mesh;
}

}  // namespace rushlight::kit
