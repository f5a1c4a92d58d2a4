#pragma once

#include "passes/forces/forces.hpp"
#include "passes/geometry/geometry.h"
#include "passes/swarm/animals.hpp"
#include "passes/terrain/ground.hpp"
#include "passes/terrain_layers/terrain_paint.hpp"

namespace rushlight::passes {

/// The scene's instances, as one view draws them in one frame.
struct Instances {
  /// Stands, in the graph, for everything that is reached through it too.
  Buffer<Instance> buffer;
  uint count = 0;
  std::uint64_t meshlet_count = 0;  ///< At full detail.
  bool any_cutout = false;          ///< Some are masked or blended.
  bool any_blended = false;
  bool any_remapped = false;  ///< See `instance_remapped`.
  uint features = 0;          ///< The `feature_` bits of all their materials.
  uint blended_features = 0;  ///< Of the blended ones, and glass.
  uint vertex_features = 0;   ///< The `vertex_` bits that any of them needs.
  uint left_out = 0;          ///< Those with any of these flags are not drawn.
  Air air{};
  Ground ground{};
  TerrainPaint paint{};
  Buffer<Geometry> terrain{};  ///< The ground as a mesh. See `with_terrain`.
  Animals swarm{};             ///< Only the camera and shadow maps draw it.
  dvec3 camera_position{};
  uint last_revision = 0;

  SceneData read_by(Pass& pass) const {
    pass.specialise(vertex_features_id, vertex_features);
    const vec3 high(camera_position);
    return {.air = vertex_features != 0 ? air.read_by(pass) : AirData{},
            .instances = pass.read(buffer),
            .terrain = pass.read(terrain),
            .camera_high = high,
            .instance_count = count,
            .camera_low = camera_position - dvec3(high),
            .last_revision = last_revision};
  }
};

}  // namespace rushlight::passes
