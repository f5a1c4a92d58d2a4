#include "shrine/shrine.hpp"
#include "kit/materials.hpp"
#include "kit/noise.hpp"

namespace rushlight::shrine {

using namespace kit;

namespace {

/// Stains and moss that run across many stones, so that no texture is seen to repeat.
Mesh weathered(Mesh mesh, float mossiness) {
  constexpr vec3 moss(0.3F, 0.42F, 0.16F);
  for (Vertex& vertex : mesh.vertices) {
    const vec3 at = vertex.position;
    const float streaks = noise(at * vec3(1.7F, 0.3F, 1.7F)) + 0.7F * noise(at * 0.45F);
    const float damp = glm::smoothstep(1.4F, 0.0F, at.y) * 0.3F + glm::max(vertex.normal.y, 0.0F) * 0.25F;
    const float growth = glm::smoothstep(0.3F, 1.0F, damp + 0.7F * noise(at * 0.8F + 5.0F) + 0.3F * noise(at * 4.0F));
    const float untrodden = glm::smoothstep(2.0F, 5.0F, glm::length(vec2(at.x, glm::min(at.z, 0.0F))));
    vertex.colour *=
        glm::clamp(0.85F + 0.3F * streaks, 0.4F, 1.0F) * glm::mix(vec3(1), moss, mossiness * growth * untrodden);
  }
  return mesh;
}

/// Darkens what lies far from the altar, as a painter would, to keep the eye on it.
void fade_outskirts(Mesh& mesh) {
  for (Vertex& vertex : mesh.vertices) {
    const float distance = glm::distance(vec2(vertex.position.x, vertex.position.z), vec2(0, 1.5F));
    vertex.colour *= glm::mix(1.0F, 0.35F, glm::smoothstep(6.0F, 16.0F, distance));
  }
}

Camera high_view() {
  Camera camera = Camera::look_at({.x = 9.6, .y = 12.2, .z = 18.6}, {.x = -0.3, .y = 1.9, .z = 0.9});
  camera.vertical_fov = 30;
  camera.near_plane = 0.5;
  return camera;
}

}  // namespace

Model model() {
  Site site;
  build_ruin(site);
  build_sanctuary(site);
  build_grounds(site);

  const Light moon{.type = LightType::directional,
                   .colour = {.r = 0.36F, .g = 0.66F, .b = 1},
                   .intensity = 0.8,
                   .direction = {.x = 0.7, .y = -0.68, .z = 0.2}};
  Model shrine{.lamps = {{.name = "moon", .light = moon}}, .camera = high_view()};
  shrine.parts = {
      {materials::stone, weathered(site.masonry, 1)},
      {materials::flagstone, weathered(site.paving, 0.9F)},
      {materials::stone, site.statuary},
      {materials::earth, site.earth},
      {materials::wood, site.wood},
      {materials::leaves, site.foliage},
      {{.name = "cloth", .double_sided = true}, site.cloth},
  };
  for (Part& part : shrine.parts) fade_outskirts(part.mesh);
  site.fires.add_to(shrine);
  return shrine;
}

}  // namespace rushlight::shrine
