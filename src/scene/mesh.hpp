#pragma once

#include <cstdint>
#include <vector>

#include "base/math.hpp"

namespace rushlight::scene {

/// Strips, fans and loops are unrolled on import.
enum class Topology : std::uint8_t { points, lines, triangles };

struct Influence {
  uint joint = 0;  ///< Index into `Skin::joints`.
  float weight = 0;
};

/// Offsets from the primitive's own attributes. Each list is empty or has one entry a vertex.
struct MorphTarget {
  std::vector<vec3> positions{};
  std::vector<vec3> normals{};
  std::vector<vec3> tangents{};
};

/// Every value is finite and every index is in range. An attribute is empty or has one entry a vertex.
struct Primitive {
  Topology topology = Topology::triangles;
  uint material = 0;            ///< Index into `Model::materials`.
  std::vector<uint> indices{};  ///< One a point, two a line, or three a triangle with its front anticlockwise.
  std::vector<vec3> positions{};
  std::vector<vec3> normals{};   ///< Unit length. Without them the primitive is shaded flat.
  std::vector<vec4> tangents{};  ///< Unit length; w is 1 or -1, and the bitangent is w * cross(normal, tangent).
  std::vector<vec4> colours{};   ///< Linear, 0 to 1.
  std::vector<std::vector<vec2>> uv_sets{};
  uint influences_per_vertex = 0;
  std::vector<Influence> influences{};  ///< Vertex after vertex. A vertex's weights sum to 1.
  std::vector<MorphTarget> morph_targets{};
};

struct Mesh {
  std::vector<Primitive> primitives{};  ///< None is empty.
};

}  // namespace rushlight::scene
