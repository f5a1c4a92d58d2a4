#include "passes/probes/cubes.hpp"

#include <algorithm>
#include <ranges>

#include "passes/terrain/terrain.hpp"
#include "passes/visibility/raster.hpp"
#include "scene/settings.hpp"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

// For a `raster.lod_error` of 1 or more. Coarser LODs than these open gaps in masonry for the sky to shine through.
constexpr double lod_error_in_texels = 0.15;
constexpr double lod_error_in_spacings = 0.02;

constexpr double near_plane_in_spacings = 1e-4;
/// A batch's visibility buffer stays within the 4,096 rows that any device can draw.
constexpr uint most_rows = 4096;

/// Flickering lights reach neighbouring probes in different frames, so a map follows them by halves.
float blend_for(const ProbeWork& work) {
  return work.real_time ? 0.5F : 1;
}

double lod_scale(const Settings& settings) {
  return std::min(setting::raster_lod_error(settings), 1.0F);
}

/// As `face_axes` in cube.glsl.
Viewpoint face_viewpoint(const ProbeSite& site, uint face) {
  const dmat3 unit(1);
  const auto axis = static_cast<int>(face / 2);
  const double side = face % 2 == 0 ? 1 : -1;
  return {.eye = site.position,
          .axes = {side * unit[(axis + 1) % 3], -unit[(axis + 2) % 3], -side * unit[axis]},
          .near_plane = near_plane_in_spacings * site.spacing};
}

std::vector<RasterView> face_views(const CubeSet& set, std::span<const uint> probes) {
  std::vector<RasterView> views;
  for (uint row = 0; row < probes.size(); ++row) {
    for (uint face = 0; face < 6; ++face) {
      const Viewpoint viewpoint = face_viewpoint(set.layout.sites()[probes[row]], face);
      RasterView view = raster_view(viewpoint, set.origin, uvec2(face, row) * set.face_side, uvec2(set.face_side), 0);
      view.allowed_error = set.lod_error();
      view.least_error = set.least_lod_error(probes[row]);
      // Backs are how a probe learns that it is inside something.
      view.forced_flags = instance_double_sided;
      views.push_back(view);
    }
  }
  return views;
}

/// Faces are so coarse, and so near one another, that they share one terrain. It has no trails.
Instances with_probe_terrain(const CubeSet& set, Instances instances, std::span<const uint> probes) {
  TerrainViewer viewer{.allowed_error = set.lod_error(), .least_quad = 1.0 / set.face_side};
  for (const uint probe : probes) viewer.focus.include(set.layout.sites()[probe].position);
  viewer.least_error = set.least_lod_error(probes.front());
  instances.ground = {.land = instances.ground.land, .data = instances.ground.data};
  return with_terrain(set.graph, "probes", instances, {&viewer, 1}, 6 * static_cast<uint>(probes.size()));
}

void capture_batch(const CubeSet& set, const Instances& without_terrain, std::span<const uint> probes) {
  Graph& graph = set.graph;
  const Instances instances = with_probe_terrain(set, without_terrain, probes);
  const CubeSet::Jobs jobs = set.jobs_for(probes);
  const Batch batch{.name = "probes",
                    .instances = instances,
                    .views = graph.upload(face_views(set, probes)),
                    .view_count = 6 * jobs.count};
  const uint pixel_count = jobs.count * set.texels_per_cube();
  const RasterTarget target{.size = uvec2(6, jobs.count) * set.face_side,
                            .pixels_drawn = pixel_count,
                            .visibility = graph.buffer<uint64_t>("probes.visibility", pixel_count)};
  graph.zero("probes.clear", target.visibility);
  const Culled culled = cull(graph, batch);
  rasterise(graph, set.settings, batch, culled.clusters, culled.queues, target);

  auto pass = graph.compute("probes.material", shaders::probes_resolve);
  pass.dispatch(set.groups_for(jobs), ResolveCubes{.scene = instances.read_by(pass),
                                                   .ground = instances.ground.read_by(pass),
                                                   .paint = instances.paint.read_by(pass),
                                                   .cubes = set.read_by(pass, jobs),
                                                   .views = pass.read(batch.views),
                                                   .clusters = pass.read(culled.clusters),
                                                   .visibility = pass.read(target.visibility),
                                                   .texels = pass.write(set.texels)});
}

Buffer<vec4> shade_cubes(const CubeSet& set, const CubeSet::Jobs& jobs, const ProbeWork& work,
                         const Lighting& lighting) {
  const auto radiance = set.graph.buffer<vec4>("probes.radiance", std::uint64_t{jobs.count} * set.texels_per_cube());
  auto pass = set.graph.compute("probes.relight", shaders::probes_shade);
  pass.dispatch(set.groups_for(jobs), ShadeCubes{.lighting = lighting.read_by(pass),
                                                 .cubes = set.read_by(pass, jobs),
                                                 .texels = pass.write(set.texels),
                                                 .radiance = pass.write(radiance),
                                                 .local_light_count = lighting.local_count,
                                                 .with_lights = work.with_lights,
                                                 .first_bounce = work.first_bounce});
  return radiance;
}

}  // namespace

float CubeSet::lod_error() const {
  return static_cast<float>(lod_scale(settings) * lod_error_in_texels * 2 / face_side);
}

float CubeSet::least_lod_error(uint probe) const {
  // A reflection probe's cell is a whole room, but its faces are as much finer.
  const double coarseness = static_cast<double>(irradiance_face_side) / face_side;
  return static_cast<float>(lod_scale(settings) * lod_error_in_spacings * coarseness * layout.sites()[probe].spacing);
}

CubeSet::Jobs CubeSet::jobs_for(std::span<const uint> probes) const {
  std::vector<ProbeJob> jobs;
  for (const uint probe : probes) {
    const ProbeSite& site = layout.sites()[probe];
    jobs.push_back({.position = site.position - origin,
                    .probe = probe,
                    .inverse_reach = static_cast<float>(1 / site.reach),
                    .least_lod_error = least_lod_error(probe)});
  }
  return {graph.upload(jobs), static_cast<uint>(jobs.size())};
}

Cubes CubeSet::read_by(Pass& pass, const Jobs& jobs) const {
  return {.jobs = pass.read(jobs.buffer), .face_side = face_side, .lod_error = lod_error()};
}

void capture_cubes(const CubeSet& set, const Instances& instances, std::span<const uint> probes) {
  const uint batch_size = std::clamp(max_views_in_batch(instances) / 6, 1U, most_rows / set.face_side);
  for (const auto batch : std::views::chunk(probes, batch_size)) capture_batch(set, instances, batch);
}

void make_distance_maps(const CubeSet& set, std::span<const uint> probes, const Probes& maps) {
  if (probes.empty()) return;
  const CubeSet::Jobs jobs = set.jobs_for(probes);
  auto pass = set.graph.compute("probes.filter", shaders::probes_distances);
  pass.dispatch({1, 1, jobs.count}, FilterDistances{.cubes = set.read_by(pass, jobs),
                                                    .texels = pass.read(set.texels),
                                                    .distances = pass.write(maps.distances)});
}

void relight_irradiance(const CubeSet& set, const ProbeWork& work, const Lighting& lighting) {
  if (work.irradiance.relit.empty()) return;
  const CubeSet::Jobs jobs = set.jobs_for(work.irradiance.relit);
  const Buffer<vec4> radiance = shade_cubes(set, jobs, work, lighting);
  auto pass = set.graph.compute("probes.filter", shaders::probes_irradiance);
  pass.dispatch({1, 1, jobs.count}, FilterCubes{.probes = lighting.probes.read_by(pass),
                                                .cubes = set.read_by(pass, jobs),
                                                .radiance = pass.read(radiance),
                                                .target = pass.write(lighting.probes.irradiance),
                                                .blend = blend_for(work)});
}

void relight_reflections(const CubeSet& set, const ProbeWork& work, const Lighting& lighting) {
  if (work.reflections.relit.empty()) return;
  const CubeSet::Jobs jobs = set.jobs_for(work.reflections.relit);
  const Buffer<vec4> radiance = shade_cubes(set, jobs, work, lighting);
  for (uint level = 0; level < reflection_levels; ++level) {
    const uint groups = (reflection_side >> level) / prefilter_group_side;
    auto pass = set.graph.compute("probes.filter", shaders::probes_prefilter);
    pass.dispatch({groups, groups, jobs.count}, FilterCubes{.probes = lighting.probes.read_by(pass),
                                                            .cubes = set.read_by(pass, jobs),
                                                            .radiance = pass.read(radiance),
                                                            .target = pass.write(lighting.probes.reflections),
                                                            .blend = blend_for(work),
                                                            .level = level});
  }
}

}  // namespace rushlight::passes
