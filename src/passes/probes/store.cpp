#include "passes/probes/store.hpp"

#include <algorithm>
#include <utility>

#include "passes/common/fill.hpp"
#include "passes/probes/cubes.hpp"
#include "scene/settings.hpp"

namespace rushlight::passes {
namespace {

/// Whether each probe keeps its number, and so may keep its maps until it is drawn again.
bool have_same_probes(const ProbeLayout& a, const ProbeLayout& b) {
  return a.probe_count() == b.probe_count() && a.reflection_count() == b.reflection_count();
}

std::unique_ptr<gpu::Buffer> make_cubes(gpu::Device& device, std::uint64_t count, uint face_side) {
  return std::make_unique<gpu::Buffer>(device, count * 6 * face_side * face_side * sizeof(ProbeTexel));
}

std::unique_ptr<gpu::Image> make_atlas(gpu::Device& device, Format format, uvec2 size) {
  return std::make_unique<gpu::Image>(device, gpu::ImageShape{.format = format, .size = size});
}

}  // namespace

void ProbeStore::allocate(gpu::Device& device) {
  const uint count = layout_.probe_count();
  const uvec2 tiles(std::min(count, probes_per_row), divide_up(count, probes_per_row));
  irradiance_cubes_ = make_cubes(device, count, irradiance_face_side);
  irradiance_ = make_atlas(device, Format::rgba32f, tiles * irradiance_side);
  distances_ = make_atlas(device, Format::rg16f, tiles * distance_side);

  const uint rows = layout_.reflection_count();
  reflection_cubes_ = rows > 0 ? make_cubes(device, rows, reflection_face_side) : nullptr;
  reflections_ = rows > 0 ? make_atlas(device, Format::rgba32f, uvec2(2, rows) * reflection_side) : nullptr;
  maps_are_new_ = true;
}

/// True if the maps had to start afresh.
bool ProbeStore::lay_out(gpu::Device& device, const ProbeScene& scene) {
  if (std::exchange(boxes_revision_, scene.boxes_revision) == scene.boxes_revision) return false;
  const ProbeLayout before = std::exchange(layout_, ProbeLayout(scene.reflection_probes, scene.volumes));
  if (!have_same_probes(before, layout_)) {
    allocate(device);
    schedule_ = ProbeSchedule(layout_);
    return true;
  }
  for (uint probe = 0; probe < layout_.probe_count(); ++probe) {
    if (before.sites()[probe] != layout_.sites()[probe]) schedule_.note_probe_moved(probe);
  }
  schedule_.note_light();
  return false;
}

void ProbeStore::note_geometry(std::optional<std::span<const Sphere>> changes) {
  schedule_.note_geometry(layout_, changes);
  lights_.note_geometry(changes);
}

void ProbeStore::distrust() {
  note_geometry({});
}

std::vector<ProbeWork> ProbeStore::review(gpu::Device& device, const Frame& frame, const ProbeScene& scene) {
  const Settings& settings = frame.settings;
  const bool is_fresh = lay_out(device, scene);

  const uint revisions_missed = scene.geometry_revision - std::exchange(geometry_revision_, scene.geometry_revision);
  const float lod_error = setting::raster_lod_error(settings);
  if (std::exchange(lod_error_, lod_error) != lod_error || revisions_missed > 1) {
    note_geometry({});
  } else if (revisions_missed == 1) {
    note_geometry(scene.changes);
  }

  const Conditions now{.environment_revision = scene.environment_revision,
                       .bounces = setting::probes_bounces(settings),
                       .shadows = setting::shadows_enabled(settings)};
  if (lights_.choose(scene.lights, layout_)) schedule_.note_light();
  if (std::exchange(conditions_, now) != now) schedule_.note_light();

  if (frame.real_time && frame.frames_since_cut > 0 && !is_fresh) {
    share_ = schedule_.next_share(setting::probes_capture_limit(settings), setting::probes_relight_limit(settings));
    return {};
  }
  share_ = {};
  std::vector<ProbeWork> steps = schedule_.all_at_once(now.bounces);
  if (!steps.empty()) lights_.forget_shadows();  // Their sizes follow their history, and a still must not.
  return steps;
}

Probes ProbeStore::borrow_maps(Graph& graph) {
  Probes maps{.irradiance = graph.borrow(*irradiance_, "probes.irradiance"),
              .distances = graph.borrow(*distances_, "probes.distances"),
              .reflections = reflections_ ? graph.borrow(*reflections_, "probes.reflections") : Image{}};
  // A filter reads past a map's edge. That weighs nothing, but it must be a number.
  if (std::exchange(maps_are_new_, false)) {
    for (const Image& atlas : {maps.irradiance, maps.distances, maps.reflections}) {
      if (atlas) fill_image(graph, "probes.clear", atlas, vec4(0));
    }
  }
  return maps;
}

void ProbeStore::run(Graph& graph, const Frame& frame, const ProbeSubject& subject, const ProbeWork& work,
                     Probes maps) {
  const dvec3 origin = lights_.origin();
  Instances instances = subject.instances;
  instances.camera_position = origin;
  instances.left_out = instance_of_character;
  const auto cube_set = [&](const std::unique_ptr<gpu::Buffer>& cubes, uint face_side) {
    const Buffer<ProbeTexel> texels = cubes ? graph.borrow<ProbeTexel>(*cubes, "probes.cubes") : Buffer<ProbeTexel>{};
    return CubeSet{graph, frame.settings, layout_, origin, texels, face_side};
  };
  const CubeSet irradiance = cube_set(irradiance_cubes_, irradiance_face_side);
  const CubeSet reflections = cube_set(reflection_cubes_, reflection_face_side);

  capture_cubes(irradiance, instances, work.irradiance.captured);
  capture_cubes(reflections, instances, work.reflections.captured);
  make_distance_maps(irradiance, work.irradiance.captured, maps);
  if (work.irradiance.relit.empty() && work.reflections.relit.empty()) return;

  Lighting lighting = lights_.prepare(graph, frame, instances, subject.bounds, subject.ambient, work.real_time);
  maps.list(graph, layout_, layout_.grids(), origin);
  lighting.probes = maps;
  relight_irradiance(irradiance, work, lighting);
  relight_reflections(reflections, work, lighting);
}

void ProbeStore::update(Graph& graph, const Frame& frame, const ProbeSubject& subject, const ProbeWork& work) {
  run(graph, frame, subject, work, borrow_maps(graph));
}

Probes ProbeStore::for_frame(Graph& graph, const Frame& frame, const ProbeSubject& subject) {
  if (layout_.probe_count() == 0) return {};
  Probes maps = borrow_maps(graph);
  run(graph, frame, subject, std::exchange(share_, {}), maps);

  std::vector<ProbeLayout::Grid> in_view;
  std::ranges::copy_if(layout_.grids(), std::back_inserter(in_view), [&](const ProbeLayout::Grid& grid) {
    return frame.viewpoint.sees(grid.box.centre(), grid.box.radius() + 2 * grid.fade);
  });
  maps.list(graph, layout_, in_view, frame.viewpoint.eye);
  return maps;
}

}  // namespace rushlight::passes
