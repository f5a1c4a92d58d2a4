#include "bake/meshlets.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "bake/vertices.hpp"

namespace rushlight::bake {

namespace {

/// A meshlet with this many triangles ends early rather than take in a distant one and become hard to cull.
constexpr std::size_t min_meshlet_triangles = 32;
constexpr float split_factor = 2;
/// 0 groups triangles by nearness alone, and 1 mostly by the way that they face.
constexpr float cone_weight = 0.25F;
/// For grouping by place alone: 0 makes the tightest meshlets, and more makes fuller ones.
constexpr float fill_weight = 0.5F;
constexpr uint quads_per_meshlet = max_meshlet_vertices / 4;

void fit_sphere(Meshlet& meshlet, std::span<const uint> vertices, const std::vector<vec3>& positions) {
  std::array<vec3, max_meshlet_vertices> points{};
  std::ranges::transform(vertices, points.begin(), [&](uint vertex) { return positions[vertex]; });
  const meshopt_Bounds sphere = meshopt_computeSphereBounds(&points[0].x, vertices.size(), sizeof(vec3), nullptr, 0);
  meshlet.centre = {sphere.center[0], sphere.center[1], sphere.center[2]};
  if (!std::isfinite(sphere.radius)) meshlet.centre = points[0];

  // Measured again, because far from the origin the centre is rounded by more than the radius allows for.
  double radius = 0;
  for (const uint vertex : vertices) {
    radius = std::max(radius, glm::distance(dvec3(positions[vertex]), dvec3(meshlet.centre)));
  }
  meshlet.radius = std::nextafter(static_cast<float>(radius), std::numeric_limits<float>::max());
}

void fit_cone(Meshlet& meshlet, std::span<const uint> vertices, std::span<const std::uint8_t> corners,
              const std::vector<vec3>& positions) {
  const meshopt_Bounds bounds = meshopt_computeMeshletBounds(vertices.data(), corners.data(), corners.size() / 3,
                                                             &positions[0].x, positions.size(), sizeof(vec3));
  const vec3 axis(bounds.cone_axis[0], bounds.cone_axis[1], bounds.cone_axis[2]);
  // The axis is zero when the triangles face all ways or have no area.
  if (glm::length(axis) > 0.5F) {
    meshlet.cone_axis = axis;
    meshlet.cone_cutoff = bounds.cone_cutoff;
  }
}

void add_meshlet(BakedPrimitive& primitive, std::span<const uint> vertices, std::span<const std::uint8_t> corners) {
  Meshlet meshlet{.first_vertex = static_cast<uint>(primitive.meshlet_vertices.size()),
                  .vertex_count = static_cast<uint>(vertices.size()),
                  .first_triangle = static_cast<uint>(primitive.meshlet_triangles.size()),
                  .triangle_count = static_cast<uint>(corners.size() / 3)};
  fit_sphere(meshlet, vertices, primitive.vertices.positions);
  if (primitive.vertices.topology == scene::Topology::triangles) {
    fit_cone(meshlet, vertices, corners, primitive.vertices.positions);
  }

  primitive.meshlets.push_back(meshlet);
  primitive.meshlet_vertices.append_range(vertices);
  for (std::size_t first = 0; first < corners.size(); first += 3) {
    primitive.meshlet_triangles.push_back(corners[first] | corners[first + 1] << 8 | corners[first + 2] << 16);
  }
}

Lod lod_from(std::size_t first_meshlet, const BakedPrimitive& primitive, float error) {
  return {.first_meshlet = static_cast<uint>(first_meshlet),
          .meshlet_count = static_cast<uint>(primitive.meshlets.size() - first_meshlet),
          .error = error};
}

/// Four vertices for each point or line, ordered so that each meshlet's worth lie near one another.
std::vector<uint> quad_corners(const scene::Primitive& source) {
  const std::size_t step = source.topology == scene::Topology::lines ? 2 : 1;
  std::vector<uvec2> ends;
  std::vector<vec3> middles;
  for (std::size_t first = 0; first < source.indices.size(); first += step) {
    const uvec2 pair = ends.emplace_back(source.indices[first], source.indices[first + step - 1]);
    middles.push_back(glm::mix(source.positions[pair.x], source.positions[pair.y], 0.5F));
  }

  std::vector<uint> order(ends.size());
  meshopt_spatialClusterPoints(order.data(), &middles[0].x, middles.size(), sizeof(vec3), quads_per_meshlet);
  std::vector<uint> corners;
  for (const uint quad : order) {
    corners.insert(corners.end(), {ends[quad].x, ends[quad].x, ends[quad].y, ends[quad].y});
  }
  return corners;
}

}  // namespace

Lod add_triangle_lod(BakedPrimitive& primitive, const DetailLevel& level) {
  const std::vector<uint>& indices = level.indices;
  const std::vector<vec3>& positions = primitive.vertices.positions;
  std::vector<meshopt_Meshlet> groups(
      meshopt_buildMeshletsBound(indices.size(), max_meshlet_vertices, min_meshlet_triangles));
  std::vector<uint> vertices(indices.size());
  std::vector<std::uint8_t> corners(indices.size());
  if (level.is_crowded) {
    groups.resize(meshopt_buildMeshletsSpatial(groups.data(), vertices.data(), corners.data(), indices.data(),
                                               indices.size(), &positions[0].x, positions.size(), sizeof(vec3),
                                               max_meshlet_vertices, min_meshlet_triangles, max_meshlet_triangles,
                                               fill_weight));
  } else {
    groups.resize(meshopt_buildMeshletsFlex(groups.data(), vertices.data(), corners.data(), indices.data(),
                                            indices.size(), &positions[0].x, positions.size(), sizeof(vec3),
                                            max_meshlet_vertices, min_meshlet_triangles, max_meshlet_triangles,
                                            cone_weight, split_factor));
  }

  const std::size_t first_meshlet = primitive.meshlets.size();
  for (const meshopt_Meshlet& group : groups) {
    add_meshlet(primitive, std::span(vertices).subspan(group.vertex_offset, group.vertex_count),
                std::span(corners).subspan(group.triangle_offset, std::size_t{3} * group.triangle_count));
  }
  return lod_from(first_meshlet, primitive, level.error);
}

Lod add_quad_lod(BakedPrimitive& primitive) {
  gather_vertices(primitive.vertices, quad_corners(primitive.vertices));
  const auto vertex_count = static_cast<uint>(primitive.vertices.positions.size());

  const std::size_t first_meshlet = primitive.meshlets.size();
  for (uint first = 0; first < vertex_count; first += max_meshlet_vertices) {
    std::vector<uint> vertices;
    std::vector<std::uint8_t> corners;
    for (uint quad = 0; quad < std::min(max_meshlet_vertices, vertex_count - first); quad += 4) {
      for (const uint vertex : {0, 1, 2, 3}) {
        vertices.push_back(first + quad + vertex);
      }
      for (const uint corner : {0, 1, 2, 2, 1, 3}) {
        corners.push_back(static_cast<std::uint8_t>(quad + corner));
      }
    }
    add_meshlet(primitive, vertices, corners);
  }
  return lod_from(first_meshlet, primitive, 0);
}

}  // namespace rushlight::bake
