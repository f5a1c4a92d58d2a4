#pragma once

#include <span>

#include "passes/lighting/lighting.hpp"
#include "passes/probes/schedule.hpp"
#include "passes/probes/update.h"

namespace rushlight::passes {

/// The G-buffers of one kind of probe, in one graph.
struct CubeSet {
  Graph& graph;
  const Settings& settings;
  const ProbeLayout& layout;
  dvec3 origin;  ///< Of the shaders' world. It is not the camera, so that what probes hold does not depend on that.
  Buffer<ProbeTexel> texels;
  uint face_side;

  /// Some of the probes, as passes take them.
  struct Jobs {
    Buffer<ProbeJob> buffer;
    uint count = 0;
  };

  [[nodiscard]] uint texels_per_cube() const { return 6 * face_side * face_side; }
  /// How far a LOD may stray: in metres at a distance of 1 m, and in metres however near it is.
  [[nodiscard]] float lod_error() const;
  [[nodiscard]] float least_lod_error(uint probe) const;

  [[nodiscard]] Jobs jobs_for(std::span<const uint> probes) const;
  Cubes read_by(Pass& pass, const Jobs& jobs) const;
  /// One thread for each texel.
  [[nodiscard]] uvec3 groups_for(const Jobs& jobs) const {
    return {texels_per_cube() / probe_group_size, 1, jobs.count};
  }
};

/// Draws the probes' faces in batches, through the same culling and rasterisers as the camera.
void capture_cubes(const CubeSet& set, const Instances& instances, std::span<const uint> probes);

// These make the probes' maps in `maps` from their cubes.
void make_distance_maps(const CubeSet& set, std::span<const uint> probes, const Probes& maps);
void relight_irradiance(const CubeSet& set, const ProbeWork& work, const Lighting& lighting);
void relight_reflections(const CubeSet& set, const ProbeWork& work, const Lighting& lighting);

}  // namespace rushlight::passes
