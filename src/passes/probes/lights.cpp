#include "passes/probes/lights.hpp"

#include <algorithm>

#include "scene/settings.hpp"

namespace rushlight::passes {
namespace {

/// Bounced light changes slowly, so in real time the maps hear of what moved only this often.
constexpr uint updates_between_redraws = 8;
constexpr std::size_t most_changes_kept = 256;

/// Probes see beyond their boxes, though less and less of it.
Box surroundings_of(const Box& box) {
  const double margin = box.radius() / 2;
  return {.min = box.min - margin, .max = box.max + margin};
}

bool reaches(const Light& light, const Box& box) {
  if (light.intensity == 0 || light.colour == Colour{}) return false;
  const dvec3 position = to_glm(light.position);
  const double distance = glm::distance(position, glm::clamp(position, box.min, box.max));
  return light.type == LightType::directional || distance < light.range;
}

Settings small_shadows(const Settings& settings) {
  Settings small;
  small.set("shadows.enabled", setting::shadows_enabled(settings));
  small.set("raster.mode", settings.get("raster.mode"));
  small.set("raster.lod_error", settings.get("raster.lod_error"));
  small.set("shadows.cascades", 1.0);
  small.set("shadows.cascade_size", 1024.0);
  small.set("shadows.atlas_size", 2048.0);
  small.set("shadows.redraw_limit", 12.0);
  return small;
}

}  // namespace

bool ProbeLights::choose(std::span<const KeyedLight> lights, const ProbeLayout& layout) {
  region_ = {};
  for (const ProbeLayout::Grid& grid : layout.grids()) region_.include(surroundings_of(grid.box));

  std::vector<KeyedLight> chosen;
  for (KeyedLight each : lights) {
    const auto lights_it = [&](const ProbeLayout::Grid& grid) {
      return reaches(each.light, surroundings_of(grid.box));
    };
    each.light.shadow_filter = ShadowFilter::sharp;
    if (std::ranges::any_of(layout.grids(), lights_it)) chosen.push_back(each);
  }
  const bool differ = !std::ranges::equal(chosen, lights_, {}, &KeyedLight::light, &KeyedLight::light);
  lights_ = std::move(chosen);
  return differ;
}

void ProbeLights::note_geometry(std::optional<std::span<const Sphere>> changes) {
  if (unshadowed_changes_ && changes && unshadowed_changes_->size() + changes->size() <= most_changes_kept) {
    unshadowed_changes_->append_range(*changes);
  } else {
    unshadowed_changes_.reset();
  }
}

Lighting ProbeLights::prepare(Graph& graph, const Frame& frame, const Instances& instances, const Box& scene,
                              const Ambient& ambient, bool may_put_off) {
  // Shadows are fitted to a camera, so they get one whose view is exactly the region.
  const Settings settings = small_shadows(frame.settings);
  const dvec3 reach = region_.half_extent();
  const Frame region_frame{
      .settings = settings,
      .viewpoint = {.eye = origin(), .half_extent = dvec2(reach), .orthographic = true, .near_plane = 0},
      .depths = {.nearest = reach.z / 1000, .farthest = 2 * reach.z},
      .camera = {.size = uvec2(1)},
      .output_size = uvec2(1),
      .frames_since_cut = 1,
      .real_time = may_put_off};

  const bool redraws = !may_put_off || ++updates_ % updates_between_redraws == 0;
  Casters casters{.bounds = scene, .changes = std::span<const Sphere>{}};
  if (redraws) casters.changes = unshadowed_changes_;
  Shadows shadows = draw_shadows(graph, region_frame, instances, lights_, casters, shadows_);
  if (redraws) unshadowed_changes_.emplace();

  Lighting lighting = gather_lights(graph, region_frame, lights_, std::move(shadows), ambient);
  lighting.cells = {};  // Probes try every light, so the graph drops the binning.
  return lighting;
}

}  // namespace rushlight::passes
