#include <array>

#include "crypt/crypt.hpp"
#include "kit/materials.hpp"
#include "kit/noise.hpp"
#include "kit/patina.hpp"
#include "kit/paving.hpp"
#include "kit/rocks.hpp"
#include "kit/shapes.hpp"

namespace rushlight::crypt {

using namespace kit;

namespace {

constexpr float water_level = -0.014F;
constexpr vec3 dais_centre(0, 0, -6.3F);

/// How far the floor has settled. Hollows are (x, z, radius).
float settling(vec3 at) {
  constexpr std::array<vec3, 7> hollows{{{-0.9F, -2.7F, 0.95F},
                                         {3.3F, -5, 0.9F},
                                         {1.7F, -1.7F, 0.6F},
                                         {5.2F, -1.2F, 1.4F},
                                         {-4.6F, -4.4F, 1.3F},
                                         {0.8F, 4.5F, 1.8F},
                                         {-5.4F, 2, 1.3F}}};
  const vec3 flat(at.x, 0.5F, at.z);
  float depth = 0;
  for (const vec3 hollow : hollows) {
    const float distance =
        glm::distance(vec2(at.x, at.z), vec2(hollow)) / hollow.z + 0.4F * layered_noise(flat * 0.9F, 2);
    depth = glm::max(depth, glm::smoothstep(1.35F, 0.2F, distance));
  }
  return 0.005F - 0.036F * depth + 0.005F * noise(flat * 1.7F);
}

/// 1 where dirt gathers, at the feet of walls and columns, and 0 where people walked.
float shelter(vec3 at) {
  const vec2 plan(at.x, at.z);
  const vec2 to_wall = half_size - glm::abs(plan);
  const float to_column = glm::length(glm::mod(plan + half_size + bay / 2, bay) - bay / 2) - 0.6F;
  const float to_dais = glm::distance(at, dais_centre) - 2.1F;
  return glm::smoothstep(1.0F, 0.0F,
                         std::min({to_wall.x, to_wall.y, to_column, to_dais}) + 0.5F * layered_noise(at * 1.2F, 2));
}

Mesh flagstones(Random& random) {
  Mesh mesh;
  for (const Outline& outline : coursed_flags(-half_size - 0.3F, half_size + 0.3F, random)) {
    const vec2 middle = middle_of(outline);
    const vec3 at(middle.x, 0, -middle.y);
    const float decay = 0.3F + 0.3F * shelter(at) + 0.6F * glm::smoothstep(0.0F, 0.6F, noise(at * 0.5F + 0.5F));
    mesh.add(flagstone(clipped(outline, half_size + 0.6F, {-1, 0}), 0, 0.07F, decay, random));
  }
  for (Vertex& vertex : mesh.vertices) {
    vertex.position.y = vertex.position.y * 0.6F + settling(vertex.position);
    const float soaked = glm::smoothstep(water_level + 0.016F, water_level, vertex.position.y);
    vertex.colour *= 1.25F - 0.6F * soaked;
  }
  return stained(mesh, 4, 0.6F);
}

Mesh ground_sheet(float spacing, const std::function<Vertex(vec3)>& vertex_at) {
  const vec2 reach = half_size + 0.6F;
  const uvec2 quads = 2.0F * reach / spacing;
  return sheet(quads.x, quads.y, [&](float u, float v) {
    const vec3 at(reach.x * (2 * u - 1), 0, reach.y * (1 - 2 * v));
    Vertex vertex = vertex_at(at);
    vertex.uv = {at.x, at.z};
    return vertex;
  });
}

Vertex silt_at(vec3 at) {
  const float drift = shelter(at);
  return {.position = at + vec3(0, settling(at) - 0.014F + drift * (0.02F + 0.03F * noise(at * 3.1F)), 0)};
}

/// Water is opaque and takes the colour of drowned stone, so that it can take reflections as any floor does.
Vertex water_at(vec3 at) {
  const float depth = glm::smoothstep(water_level + 0.005F, water_level - 0.016F, settling(at));
  return {.position = at + vec3(0, water_level, 0), .colour = glm::mix(vec3(0.5F), vec3(0.2F, 0.23F, 0.21F), depth)};
}

Mesh dais(Random& random) {
  constexpr float rise = 0.16F;
  constexpr float tread = 0.4F;
  Mesh mesh;
  float radius = 2.2F;
  for (int step = 1; step <= 4; ++step) {
    const float top = rise * static_cast<float>(glm::min(step, 3));
    for (const Outline& stone : ring_of_flags(radius - tread - (step == 3 ? 0 : 0.1F), radius, 0.7F, random)) {
      mesh.add(flat_stone(stone, top - rise - 0.05F, top + random.within(0.008F), random, 0.02F), moved(dais_centre));
    }
    radius -= tread;
  }
  return stained(mesh, 6, 0.7F);
}

Model grit(Random& random) {
  std::vector<Mesh> chips(6);
  for (Mesh& chip : chips) chip = broken_rock({0.11F, 0.05F, 0.08F}, 12, 60, random);
  std::vector<mat4> places;
  while (places.size() < 2800) {
    vec3 at = random.in_box({half_size.x, 0, half_size.y});
    if (!random.chance(shelter(at) + 0.14F)) continue;
    at.y = glm::max(settling(at), silt_at(at).position.y) + 0.004F;
    const float size = 0.22F + 1.5F * glm::pow(random.between(0, 1), 6.0F);
    places.push_back(moved(at) * turned(random.angle()) * scaled(vec3(size)));
  }
  return scattered(materials::stone, chips, places, random);
}

}  // namespace

Model floor(Random& random) {
  Model model{.parts = {{materials::flagstone, flagstones(random)},
                        {materials::stone, dais(random)},
                        {materials::earth, ground_sheet(0.14F, silt_at)},
                        {materials::puddle, ground_sheet(0.3F, water_at)}}};
  model.add(grit(random));
  return model;
}

}  // namespace rushlight::crypt
