#include "kit/timber.hpp"

#include <array>

#include "kit/materials.hpp"
#include "kit/noise.hpp"
#include "kit/shapes.hpp"

namespace rushlight::kit {

Mesh stem(const std::vector<vec4>& path, uint sides, uint segments, float gnarl) {
  float length = 0;
  for (std::size_t i = 1; i < path.size(); ++i) length += glm::distance(vec3(path[i - 1]), vec3(path[i]));
  const float girth = 2 * pi * along(path, 0.4F).w;
  // A thick stem takes whole tiles, so that its seam does not show.
  const float round = girth > 0.6F ? glm::round(girth / sets::bark.metres) * sets::bark.metres : girth;

  vec3 across(0.013F, 0.021F, 1);
  Mesh mesh = sheet(sides, segments, [&](float u, float v) {
    const vec4 here = along(path, v);
    const vec3 forward = glm::normalize(vec3(along(path, v + 0.01F) - along(path, v - 0.01F)));
    across = glm::normalize(across - forward * glm::dot(across, forward));
    const vec3 outward = across * glm::cos(2 * pi * u) + glm::cross(forward, across) * glm::sin(2 * pi * u);
    const float twist = 2 * pi * u + 0.7F * v * length;
    const vec3 grain(1.3F * glm::cos(twist), 1.3F * glm::sin(twist), v * length * 0.9F + path[0].x);
    const float swelling = gnarl > 0 ? layered_noise(grain, 2) : 0;
    return Vertex{.position = vec3(here) + outward * here.w * (1 + gnarl * swelling),
                  .uv = vec2(u * round, v * length) + 3 * path[0].z,
                  .colour = vec3(0.8F + 0.4F * swelling)};
  });
  for (std::size_t first = 0; first < mesh.vertices.size(); first += sides + 1) {
    vec3& normal = mesh.vertices[first].normal;
    normal = glm::normalize(normal + mesh.vertices[first + sides].normal + 1e-6F);
    mesh.vertices[first + sides].normal = normal;
  }
  return mesh;
}

Mesh pole(vec3 from, vec3 to, float radius, Random& random) {
  constexpr uint sides = 10;
  constexpr uint segments = 10;
  std::vector<vec4> path;
  for (int i = 0; i <= 3; ++i) {
    const vec3 crook = random.in_box(vec3(0.3F * radius));
    path.emplace_back(glm::mix(from, to, fraction(i, 3)) + crook, radius * (1 - 0.2F * fraction(i, 3)));
  }
  Mesh mesh = stem(path, sides, segments, 0.2F);
  const vec3 axis = glm::normalize(to - from);
  const auto close = [&](uint first, vec3 middle, float outwards) {
    const auto hub = static_cast<uint>(mesh.vertices.size());
    mesh.vertices.push_back({.position = middle, .normal = axis * outwards, .uv = mesh.vertices[first].uv + 0.2F});
    for (uint i = first; i < first + sides; ++i) {
      if (i > first) mesh.vertices[i].position += axis * random.within(0.4F * radius);
      mesh.indices.insert(mesh.indices.end(), {hub, outwards > 0 ? i : i + 1, outwards > 0 ? i + 1 : i});
    }
  };
  close(0, path.front(), -1);
  close(segments * (sides + 1), path.back(), 1);
  return mesh;
}

Mesh plank(vec3 from, vec3 to, vec2 section, vec3 face, Random& random) {
  constexpr std::array<vec2, 12> corners{{{1, -0.6F},
                                          {1, 0.6F},
                                          {0.88F, 1},
                                          {0.3F, 1},
                                          {-0.3F, 1},
                                          {-0.88F, 1},
                                          {-1, 0.6F},
                                          {-1, -0.6F},
                                          {-0.88F, -1},
                                          {-0.3F, -1},
                                          {0.3F, -1},
                                          {0.88F, -1}}};
  constexpr int rows = 8;  // The first and the last close the ends.
  const float length = glm::distance(from, to);
  const vec3 seed = random.in_box(vec3(50));
  const vec3 tint = glm::mix(vec3(0.85F, 0.92F, 0.9F), vec3(1, 0.88F, 0.74F), random.between(0, 1));
  const float shade = random.between(0.5F, 1);
  const Mesh board = sleeve(corners.size(), rows, [&](float u, float v) {
    const float share = glm::clamp((v * rows - 1) / (rows - 2), 0.0F, 1.0F);
    vec2 corner = corners[static_cast<std::size_t>(glm::round(u * corners.size()))] * section / 2.0F;
    const vec3 grain = seed + vec3(corner.x * 22, 0, share * length * 0.8F);
    const float rot = section.x * glm::abs(noise(grain)) * glm::pow(2 * share - 1, 5.0F);
    const vec2 warp(noise(vec3(seed.x, 0.5F, grain.z)), noise(vec3(seed.y, 0.5F, grain.z)));
    const float z = share * length - rot;
    const vec2 uv = vec2(seed) + vec2(corner.x + corner.y, z);
    if (v == 0 || v == 1) corner.y = 0;
    return Vertex{.position = vec3(corner + 0.012F * warp, z),
                  .uv = uv,
                  .colour = tint * shade * (0.55F + 1.8F * share * (1 - share))};
  });
  return placed(board, aimed(from, to - from, face));
}

}  // namespace rushlight::kit
