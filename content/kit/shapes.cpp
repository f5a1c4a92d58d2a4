#include "kit/shapes.hpp"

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

Mesh hoop(float radius, float thickness) {
  return sleeve(6, 20, [&](float u, float v) {
    const vec3 outward(glm::cos(2 * pi * v), glm::sin(2 * pi * v), 0);
    const vec3 round = vec3(0, 0, glm::cos(2 * pi * u)) + outward * glm::sin(2 * pi * u);
    return Vertex{.position = outward * radius + round * (thickness / 2), .uv = {u, v}};
  });
}

}  // namespace rushlight::kit
