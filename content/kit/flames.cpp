#include "kit/flames.hpp"

#include "kit/materials.hpp"
#include "kit/noise.hpp"
#include "kit/rocks.hpp"
#include "kit/shapes.hpp"

namespace rushlight::kit {

vec2 on_gradient(float share) {
  return {0.5F, glm::mix(0.04F, 0.96F, glm::clamp(share, 0.0F, 1.0F))};
}

Mesh blaze(float width, float height) {
  constexpr int cards = 4;
  Mesh mesh;
  for (int card = 0; card < cards; ++card) {
    const vec3 across = heading(pi * fraction(card, cards));
    mesh.add(sheet(1, 4, [&](float u, float v) {
      const float rise = v * height * (1 - 0.1F * static_cast<float>(card));
      return Vertex{.position = across * width * (u - 0.5F) + vec3(0.1F * rise * v, rise, 0),
                    .uv = {(u + static_cast<float>(card % 2)) / 2, v}};
    }));
  }
  return mesh;
}

Model coals(float radius, int count, Random& random) {
  Mesh lump = broken_rock(vec3(0.11F, 0.08F, 0.09F), 12, 80, random);
  for (Vertex& vertex : lump.vertices) {
    vertex.uv = on_gradient(0.35F + 14 * vertex.position.y + 0.4F * noise(vertex.position * 40.0F));
  }
  std::vector<mat4> places(count);
  for (mat4& place : places) {
    const vec3 at = heading(random.angle()) * radius * glm::sqrt(random.between(0, 1));
    place = moved(at + vec3(0, 0.3F * (radius - glm::length(at)), 0)) * turned(random.angle());
  }
  return {.parts = {{materials::coals, lump, places}}};
}

}  // namespace rushlight::kit
