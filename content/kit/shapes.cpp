#include "kit/shapes.hpp"

#include "kit/noise.hpp"
#include "kit/random.hpp"

namespace rushlight::kit {

namespace {

Mesh grid(uint columns, uint rows, bool closed, const Patch& patch) {
  const uint row_length = closed ? columns : columns + 1;
  Mesh mesh;
  for (uint row = 0; row <= rows; ++row) {
    for (uint column = 0; column < row_length; ++column) {
      const vec2 at = vec2(column, row) / vec2(columns, rows);
      mesh.vertices.push_back(patch(at.x, at.y));
    }
  }
  mesh.join_rows(row_length, closed);
  mesh.smooth_normals();
  return mesh;
}

}  // namespace

Mesh sheet(uint columns, uint rows, const Patch& patch) {
  return grid(columns, rows, false, patch);
}

Mesh sleeve(uint columns, uint rows, const Patch& patch) {
  return grid(columns, rows, true, patch);
}

Mesh lathe(const std::vector<vec2>& profile, uint sides) {
  const auto rows = static_cast<uint>(profile.size() - 1);
  return sleeve(sides, rows, [&](float u, float v) {
    const vec2 point = profile[static_cast<std::size_t>(glm::round(v * static_cast<float>(rows)))];
    return Vertex{.position = heading(2 * pi * u) * point.x + vec3(0, point.y, 0), .uv = {u, v}};
  });
}

Mesh tube(const std::vector<vec4>& path, uint sides, uint segments) {
  // Carried from ring to ring, so that the tube does not twist. No path sets out along its first value.
  vec3 across(0.013F, 0.021F, 1);
  return sleeve(sides, segments, [&](float u, float v) {
    constexpr float step = 0.01F;
    const vec4 here = along(path, v);
    const vec3 forward = glm::normalize(vec3(along(path, v + step) - along(path, v - step)));
    across = glm::normalize(across - forward * glm::dot(across, forward));
    const vec3 outward = across * glm::cos(2 * pi * u) + glm::cross(forward, across) * glm::sin(2 * pi * u);
    return Vertex{.position = vec3(here) + outward * here.w, .uv = {u, v}};
  });
}

Mesh strap(const std::vector<vec3>& path, float width, float thickness, const std::function<vec3(vec3)>& outward) {
  const std::vector<vec2> section{{-1, -1}, {-1, 0.5F}, {-0.8F, 1}, {0.8F, 1}, {1, 0.5F}, {1, -1}};
  return sleeve(6, 5 * static_cast<uint>(path.size()), [&](float u, float v) {
    const vec3 here = along(path, v);
    const mat4 frame = aimed(here, along(path, v + 0.01F) - along(path, v - 0.01F), outward(here));
    const vec2 corner = section[static_cast<std::size_t>(glm::round(u * 6))] * vec2(-width, thickness) / 2.0F;
    return Vertex{.position = frame * vec4(corner, 0, 1)};
  });
}

vec2 fold(float across, float down, float seed) {
  const float phase = 2 * pi * (across + 0.55F * noise({across * 0.55F, down * 0.7F, seed}));
  const float depth = 0.75F + 0.6F * noise({across * 0.8F, down * 1.1F, seed + 9});
  const float wrinkles = noise({across * 3.1F, down * 1.6F, seed + 21});
  // Ridges swell sideways over the creases between them, as a trochoid does upside down.
  return {depth * 0.5F * glm::sin(phase), depth * glm::cos(phase) + 0.25F * wrinkles};
}

float fraying(float across, float seed) {
  const float tear = glm::smoothstep(0.16F, 0.0F, glm::abs(noise({across, seed, 0.5F})));
  return 0.3F + 0.55F * tear * tear + 0.3F * layered_noise({across * 0.7F, seed, 7.5F}, 4);
}

Mesh hoop(float radius, float thickness) {
  return sleeve(6, 20, [&](float u, float v) {
    const vec3 outward(glm::cos(2 * pi * v), glm::sin(2 * pi * v), 0);
    const vec3 round = vec3(0, 0, glm::cos(2 * pi * u)) + outward * glm::sin(2 * pi * u);
    return Vertex{.position = outward * radius + round * (thickness / 2), .uv = {u, v}};
  });
}

}  // namespace rushlight::kit
