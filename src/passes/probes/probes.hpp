#pragma once

#include "passes/material/material.hpp"
#include "passes/probes/layout.hpp"

namespace rushlight::passes {

/// What lighting reads of the probes. As it is at first, there are none.
struct Probes {
  Image irradiance{};
  Image distances{};
  Image reflections{};
  Buffer<VolumeData> volumes{};
  Buffer<ReflectionProbeData> reflection_probes{};
  uint volume_count = 0;
  uint reflection_probe_count = 0;

  /// The value of the lighting shaders' specialisation constant.
  [[nodiscard]] uint variant() const {
    if (volume_count == 0) return 0;
    return reflection_probe_count > 0 ? probes_all : probes_diffuse;
  }

  /// Lists these grids of `layout`, for shaders whose world has its origin at `origin`.
  void list(Graph& graph, const ProbeLayout& layout, std::span<const ProbeLayout::Grid> grids, dvec3 origin);

  ProbeData read_by(Pass& pass) const;
};

/// The light that the volumes give the G-buffer. gathered.glsl reads it.
struct VolumeLighting {
  Image light{};
  Image fractions{};
  uint stride = 1;

  GatheredLight read_by(Pass& pass) const {
    return {.light = pass.read(light), .fractions = pass.read(fractions), .size = light.size, .stride = stride};
  }
};

VolumeLighting gather_volume_light(Graph& graph, const Frame& frame, const Probes& probes, const GBuffer& gbuffer);

}  // namespace rushlight::passes
