#include "passes/probes/probes.hpp"

#include "passes/probes/update.h"
#include "scene/settings.hpp"
#include "shaders.hpp"

namespace rushlight::passes {

void Probes::list(Graph& graph, const ProbeLayout& layout, std::span<const ProbeLayout::Grid> grids, dvec3 origin) {
  std::vector<VolumeData> volume_data;
  std::vector<ReflectionProbeData> reflection_data;
  for (const ProbeLayout::Grid& grid : grids) {
    volume_data.push_back(layout.volume_data(grid, origin));
    if (layout.is_reflection_probe(grid)) reflection_data.push_back(layout.reflection_data(grid, origin));
  }
  volumes = graph.upload(volume_data);
  reflection_probes = graph.upload(reflection_data);
  volume_count = static_cast<uint>(volume_data.size());
  reflection_probe_count = static_cast<uint>(reflection_data.size());
}

ProbeData Probes::read_by(Pass& pass) const {
  return {.volumes = pass.read(volumes),
          .reflection_probes = pass.read(reflection_probes),
          .volume_count = volume_count,
          .reflection_probe_count = reflection_probe_count,
          .irradiance = pass.read(irradiance),
          .distances = pass.read(distances),
          .reflections = pass.read(reflections),
          .inverse_grid_size = static_cast<float>(irradiance_side) / vec2(glm::max(irradiance.size, 1U)),
          .inverse_reflections_size = 1.0F / vec2(glm::max(reflections.size, 1U))};
}

VolumeLighting gather_volume_light(Graph& graph, const Frame& frame, const Probes& probes, const GBuffer& gbuffer) {
  if (probes.volume_count == 0) return {};
  const uint stride = setting::probes_half_resolution(frame.settings) ? 2 : 1;
  const uvec2 size = divide_up(gbuffer.depth.size, uvec2(stride));
  const VolumeLighting gathered{
      .light = graph.label(graph.image(Format::rgba32f, size), {.name = "probes.gathered", .look = Look::colour}),
      .fractions = graph.label(graph.image(Format::rgba8, size), {.name = "probes.fractions"}),
      .stride = stride};
  auto pass = graph.compute("probes.gather", shaders::probes_gather);
  pass.over(size, GatherVolumes{.camera = frame.camera,
                                .probes = probes.read_by(pass),
                                .depth = pass.read(gbuffer.depth),
                                .surface = pass.read(gbuffer.surface),
                                .light = pass.write(gathered.light),
                                .fractions = pass.write(gathered.fractions),
                                .size = size,
                                .stride = stride});
  return gathered;
}

}  // namespace rushlight::passes
