#include "kit/patina.hpp"

#include "kit/noise.hpp"
#include "kit/random.hpp"
#include "kit/surface_nets.hpp"

namespace rushlight::kit {

namespace {

constexpr int steps_in_reach = 10;
constexpr int rays = 20;

/// The cells that a mesh's triangles pass through.
class Voxels {
 public:
  Voxels(const Mesh& mesh, float cell) {
    Box bounds;
    for (const Vertex& vertex : mesh.vertices) bounds.include(vertex.position);
    const float margin = cell * (steps_in_reach + 4);
    grid_ = {.origin = vec3(bounds.min) - margin, .cell = cell};
    grid_.size = (vec3(bounds.max) + margin - grid_.origin) / cell + 1.0F;
    filled_.resize(grid_.index(grid_.size - 1) + 1);
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
      const auto corner = [&](std::size_t which) { return mesh.vertices[mesh.indices[i + which]].position; };
      fill(corner(0), corner(1) - corner(0), corner(2) - corner(0));
    }
  }

  [[nodiscard]] bool filled(vec3 at) const { return filled_[index(at)]; }

 private:
  [[nodiscard]] std::size_t index(vec3 at) const { return grid_.index((at - grid_.origin) / grid_.cell); }

  void fill(vec3 corner, vec3 first_edge, vec3 second_edge) {
    const int steps =
        1 + static_cast<int>(1.4F * glm::max(glm::length(first_edge), glm::length(second_edge)) / grid_.cell);
    for (int i = 0; i <= steps; ++i) {
      for (int j = 0; i + j <= steps; ++j) {
        filled_[index(corner + first_edge * fraction(i, steps) + second_edge * fraction(j, steps))] = true;
      }
    }
  }

  Grid grid_;
  std::vector<bool> filled_;
};

}  // namespace

Mesh dirtied(Mesh mesh, float reach, vec3 dirt) {
  const float cell = reach / steps_in_reach;
  const Voxels voxels(mesh, cell);
  std::vector<vec3> sphere;
  for (int i = 0; i < rays; ++i) {
    const float y = fraction(2 * i + 1, rays) - 1;
    sphere.push_back(heading(golden_angle * static_cast<float>(i)) * glm::sqrt(1 - y * y) + vec3(0, y, 0));
  }
  for (Vertex& vertex : mesh.vertices) {
    int blocked = 0;
    for (const vec3 offset : sphere) {
      // A normal plus a point of the unit sphere is distributed as the cosine.
      const vec3 step = glm::normalize(vertex.normal * 1.05F + offset) * cell;
      vec3 at = vertex.position + vertex.normal * (1.2F * cell);
      int taken = 0;
      while (taken < steps_in_reach && !voxels.filled(at += step)) ++taken;
      blocked += taken < steps_in_reach ? 1 : 0;
    }
    vertex.colour *= glm::mix(vec3(1), dirt, glm::smoothstep(0.0F, 0.85F, fraction(blocked, rays)));
  }
  return mesh;
}

Mesh stained(Mesh mesh, float seed, float mossiness) {
  constexpr vec3 moss(0.42F, 0.55F, 0.24F);
  constexpr vec3 rust(1, 0.8F, 0.58F);
  for (Vertex& vertex : mesh.vertices) {
    const vec3 at = vertex.position + vec3(seed, 0, seed);
    const float patches = noise(at * 0.55F);
    const float runs = glm::smoothstep(-0.1F, 0.8F, layered_noise(at * vec3(3.2F, 0.3F, 3.2F), 2) + 0.6F * patches);
    const float damp = glm::smoothstep(1.3F, -0.1F, at.y + 0.7F * noise(at * 1.3F));
    const float lodging = 0.45F * damp + 0.25F * glm::max(vertex.normal.y, 0.0F);
    const float growth = glm::smoothstep(0.35F, 1.0F, lodging + 0.6F * layered_noise(at * 0.9F + 5.0F, 3));
    vertex.colour *= (1 - 0.58F * runs) * (1 - 0.35F * damp) * glm::mix(vec3(1), moss, mossiness * growth);
    vertex.colour *= glm::mix(vec3(1), rust, glm::smoothstep(0.1F, 0.9F, noise(at * vec3(1.1F, 0.4F, 1.1F) + 40.0F)));
  }
  return mesh;
}

}  // namespace rushlight::kit
