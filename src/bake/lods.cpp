// Hoppe, "New Quadric Metric for Simplifying Meshes with Appearance Attributes" (1999), by way of meshoptimizer. What
// is decided here is which attributes count, and for how much.

#include "bake/lods.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <set>

#include "bake/vertices.hpp"

namespace rushlight::bake {

namespace {

/// Fewer triangles than this are one part-filled meshlet, which costs the same however few it has.
constexpr std::size_t fewest_triangles_to_simplify = 64;
/// A level that keeps more of the last one's triangles is not worth its memory.
constexpr double most_kept = 0.8;
constexpr float normal_weight = 0.5F;
constexpr float colour_weight = 1;
/// A joint that turns half a radian moves a vertex by this much of its distance from the joint.
constexpr double typical_swing = 0.5;
/// Quadrics measure a mean distance to planes; the furthest point strays more.
constexpr float peak_per_mean_error = 1.5F;

/// One number a vertex that should survive simplification.
struct Attribute {
  enum class Kind : std::uint8_t {
    normal,    ///< May be smoothed over where it jumps. Other attributes' seams are kept.
    colour,    ///< 0 to 1.
    distance,  ///< In mesh units.
  };
  Kind kind{};
  std::vector<float> values{};
};

template <class Vector>
void add_components(std::vector<Attribute>& attributes, Attribute::Kind kind, const std::vector<Vector>& values,
                    float scale = 1) {
  if (values.empty()) return;
  for (int component = 0; component < Vector::length(); ++component) {
    Attribute& attribute = attributes.emplace_back(kind);
    attribute.values.reserve(values.size());
    for (const Vector& value : values) {
      attribute.values.push_back(value[component] * scale);
    }
  }
}

/// The side of a square with twice the mean area of a triangle.
template <class Vector>
double typical_edge(std::span<const uint> indices, const std::vector<Vector>& points) {
  double sum = 0;
  for (std::size_t first = 0; first < indices.size(); first += 3) {
    using Precise = glm::vec<Vector::length(), double>;
    const Precise a = Precise(points[indices[first + 1]]) - Precise(points[indices[first]]);
    const Precise b = Precise(points[indices[first + 2]]) - Precise(points[indices[first]]);
    sum += std::sqrt(std::max(0.0, glm::dot(a, a) * glm::dot(b, b) - glm::dot(a, b) * glm::dot(a, b)));
  }
  return std::sqrt(3 * sum / static_cast<double>(indices.size()));
}

/// A different rotation for each number, so that a sum of turned vectors is unlikely to cancel.
quat scrambling(std::size_t number) {
  const dvec4 irrational_steps(0.8567, 0.7339, 0.6287, 0.5386);
  const dvec4 point = glm::fract(irrational_steps * static_cast<double>(number + 1)) - 0.5;
  return glm::normalize(dquat(point.w, point.x, point.y, point.z));
}

/// How far each vertex moves in a pose that works every joint and morph target at once. Where this changes linearly
/// across the surface, vertices can go without changing how it deforms.
std::vector<vec3> trial_deformation(const scene::Primitive& mesh, std::span<const Box> joint_bounds) {
  if (mesh.influences.empty() && mesh.morph_targets.empty()) return {};
  std::vector<vec3> offsets(mesh.positions.size(), vec3(0));
  for (std::size_t i = 0; i < mesh.influences.size(); ++i) {
    const auto [joint, weight] = mesh.influences[i];
    if (weight == 0) continue;
    const auto swing = static_cast<float>(joint_bounds[joint].radius() * typical_swing);
    offsets[i / mesh.influences_per_vertex] += scrambling(joint) * vec3(weight * swing, 0, 0);
  }
  for (std::size_t target = 0; target < mesh.morph_targets.size(); ++target) {
    const quat turn = scrambling(target);
    const std::vector<vec3>& moves = mesh.morph_targets[target].positions;
    for (std::size_t vertex = 0; vertex < moves.size(); ++vertex) {
      offsets[vertex] += turn * moves[vertex];
    }
  }
  return offsets;
}

/// meshoptimizer takes 32 attributes: 3 + 4 + 3, and two for each set of coordinates.
constexpr std::size_t max_weighed_uv_sets = 11;

std::vector<Attribute> attributes_of(const scene::Primitive& mesh, const scene::Material& material,
                                     std::span<const Box> joint_bounds) {
  std::vector<Attribute> attributes;
  add_components(attributes, Attribute::Kind::normal, mesh.normals);
  add_components(attributes, Attribute::Kind::colour, mesh.colours);
  add_components(attributes, Attribute::Kind::distance, trial_deformation(mesh, joint_bounds));

  std::set<uint> sampled_sets;
  if (has_coordinates(mesh, {})) sampled_sets.insert(0);  // An object may be given textures later.
  for (const std::optional<scene::TextureUse>& use : material.textures) {
    if (use && has_coordinates(mesh, *use) && sampled_sets.size() < max_weighed_uv_sets)
      sampled_sets.insert(use->uv_set);
  }
  for (const uint set : sampled_sets) {
    // Coordinates that only pick colours from a palette have next to no area: no distance corresponds to them.
    constexpr double smallest_uv_edge = 1e-5;
    const std::vector<vec2>& uvs = mesh.uv_sets[set];
    const double uv_edge = std::max(typical_edge(mesh.indices, uvs), smallest_uv_edge);
    const double units_per_uv = typical_edge(mesh.indices, mesh.positions) / uv_edge;
    add_components(attributes, Attribute::Kind::distance, uvs, static_cast<float>(units_per_uv));
  }
  return attributes;
}

std::vector<float> interleaved(const std::vector<Attribute>& attributes, std::size_t vertex_count) {
  std::vector<float> values;
  values.reserve(vertex_count * attributes.size());
  for (std::size_t vertex = 0; vertex < vertex_count; ++vertex) {
    for (const Attribute& attribute : attributes) {
      values.push_back(attribute.values[vertex]);
    }
  }
  return values;
}

/// meshoptimizer multiplies an attribute's error by the size of the triangles that it covers. Dividing by that size
/// leaves a distance as the distance it is.
std::vector<float> weights_of(const std::vector<Attribute>& attributes, double triangle_size) {
  std::vector<float> weights;
  for (const Attribute& attribute : attributes) {
    if (attribute.kind == Attribute::Kind::normal) weights.push_back(normal_weight);
    if (attribute.kind == Attribute::Kind::colour) weights.push_back(colour_weight);
    if (attribute.kind == Attribute::Kind::distance) weights.push_back(static_cast<float>(1 / triangle_size));
  }
  return weights;
}

/// For each vertex, the first that has its position.
std::vector<uint> twins_of(const std::vector<vec3>& positions) {
  std::vector<uint> twins(positions.size());
  meshopt_generatePositionRemap(twins.data(), &positions[0].x, positions.size(), sizeof(vec3));
  return twins;
}

DetailLevel make_level(std::vector<uint> indices, float error, std::span<const uint> twins) {
  // The mean number of other corners at a corner's place. It is 5 in a grid.
  constexpr std::uint64_t most_neighbours = 1000;
  std::vector<uint> corners_at(twins.size());
  std::uint64_t pairs = 0;
  for (const uint index : indices) {
    pairs += corners_at[twins[index]]++;
  }
  const bool is_crowded = 2 * pairs > most_neighbours * indices.size();
  return {.indices = std::move(indices), .error = error, .is_crowded = is_crowded};
}

std::vector<unsigned char> seam_flags(const scene::Primitive& mesh, const std::vector<Attribute>& attributes,
                                      std::span<const uint> twins) {
  const std::size_t count = mesh.positions.size();
  std::vector<unsigned char> flags(count);
  for (std::size_t vertex = 0; vertex < count; ++vertex) {
    const uint twin = twins[vertex];
    const auto jumps = [&](const Attribute& attribute) {
      return attribute.kind != Attribute::Kind::normal && attribute.values[vertex] != attribute.values[twin];
    };
    const bool mirrors = !mesh.tangents.empty() && mesh.tangents[vertex].w != mesh.tangents[twin].w;
    if (mirrors || std::ranges::any_of(attributes, jumps)) flags[vertex] = meshopt_SimplifyVertex_Protect;
  }
  return flags;
}

/// What a chain of levels must keep.
struct Constraints {
  std::vector<Attribute> attributes{};
  std::vector<unsigned char> seams{};  ///< Empty if there are none.
  uint options = 0;
};

std::vector<DetailLevel> halved_levels(std::vector<uint> finest, const std::vector<vec3>& positions,
                                       std::span<const uint> twins, const Constraints& kept) {
  std::vector<DetailLevel> levels{make_level(std::move(finest), 0, twins)};
  const std::vector<float> values = interleaved(kept.attributes, positions.size());
  const uint options = kept.options | meshopt_SimplifySparse | meshopt_SimplifyErrorAbsolute;

  while (levels.back().indices.size() / 3 >= fewest_triangles_to_simplify && !levels.back().is_crowded) {
    const DetailLevel& finer = levels.back();
    const double triangle_size = typical_edge(finer.indices, positions);
    if (!std::isnormal(static_cast<float>(triangle_size * triangle_size))) break;
    const std::vector<float> weights = weights_of(kept.attributes, triangle_size);

    std::vector<uint> indices(finer.indices.size());
    float step_error = 0;
    indices.resize(meshopt_simplifyWithAttributes(
        indices.data(), finer.indices.data(), finer.indices.size(), &positions[0].x, positions.size(), sizeof(vec3),
        values.data(), weights.size() * sizeof(float), weights.data(), weights.size(), kept.seams.data(),
        finer.indices.size() / 6 * 3, std::numeric_limits<float>::max(), options, &step_error));

    // Each level is made from the one before, so errors add up.
    const float error = finer.error + step_error * peak_per_mean_error;
    const double share = static_cast<double>(indices.size()) / static_cast<double>(finer.indices.size());
    if (indices.empty() || share > most_kept || !std::isfinite(error)) break;
    levels.push_back(make_level(std::move(indices), error, twins));
  }
  return levels;
}

}  // namespace

std::vector<DetailLevel> detail_levels(const scene::Primitive& triangles, const scene::Material& material,
                                       std::span<const Box> joint_bounds) {
  const std::vector<uint> twins = twins_of(triangles.positions);
  Constraints kept{.attributes = attributes_of(triangles, material, joint_bounds),
                   .options = meshopt_SimplifyLockBorder | meshopt_SimplifyPermissive};
  kept.seams = seam_flags(triangles, kept.attributes, twins);
  return halved_levels(triangles.indices, triangles.positions, twins, kept);
}

std::vector<DetailLevel> outline_levels(const scene::Primitive& triangles, std::span<const Box> joint_bounds) {
  const std::vector<vec3> moves = trial_deformation(triangles, joint_bounds);
  if (moves.empty()) return {};
  const std::vector<vec3>& positions = triangles.positions;
  const std::array streams{meshopt_Stream{.data = positions.data(), .size = sizeof(vec3), .stride = sizeof(vec3)},
                           meshopt_Stream{.data = moves.data(), .size = sizeof(vec3), .stride = sizeof(vec3)}};
  std::vector<uint> welded(triangles.indices.size());
  meshopt_generateShadowIndexBufferMulti(welded.data(), triangles.indices.data(), welded.size(), positions.size(),
                                         streams.data(), streams.size());

  Constraints kept;
  add_components(kept.attributes, Attribute::Kind::distance, moves);
  std::vector<DetailLevel> levels = halved_levels(std::move(welded), positions, twins_of(positions), kept);
  levels.erase(levels.begin());
  return levels;
}

}  // namespace rushlight::bake
