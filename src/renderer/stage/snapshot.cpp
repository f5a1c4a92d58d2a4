// The part of `Stage` that brings the device's tables up to date, and describes the scene to a frame.

#include <algorithm>
#include <utility>

#include "renderer/stage/stage.hpp"

namespace rushlight::renderer {

std::vector<passes::KeyedLight> Stage::all_lights() const {
  std::vector<passes::KeyedLight> all;
  all.reserve(light_count());
  for (const auto& [id, light] : lights_) all.push_back({.key = number_of(id), .light = light});
  for (const ObjectId id : rigged_) {
    const Object& owner = objects_.at(id);
    std::uint64_t key = std::uint64_t{number_of(id)} << 32;
    for (const scene::NodeLight& each : owner.model().lights) {
      all.push_back({.key = key++, .light = placed(each.light, owner.stance().scene_from_node(each.node))});
      all.back().light.intensity *= owner.appearance().options().light_scale;
    }
  }
  return all;
}

std::vector<passes::Player> Stage::visible_players() const {
  std::vector<passes::Player> players;
  for (const ObjectId id : players_) {
    const Object& player = objects_.at(id);
    if (!player.appearance().options().visible || player.bounds().empty()) continue;
    // The rest pose keeps the halo steady while limbs swing. It leaves the origin only if a clip carries the body away.
    const Box at_rest = player.rest_bounds();
    dvec3 feet = glm::clamp(dvec3(player.stance().scene_from_model[3]), player.bounds().min, player.bounds().max);
    feet.y = at_rest.min.y;
    players.push_back({.feet = feet, .height = at_rest.max.y - at_rest.min.y});
  }
  return players;
}

/// Starts a new revision if anything changed. One whose frame failed is drawn again first.
void Stage::settle() {
  const bool air_moves_things = air_changed_ && (census_.vertex_features.present() & ~passes::vertex_quads) != 0;
  const bool land_changed = terrain_.is_unsettled() || palette_.is_unsettled();
  const bool swarm_moves = swarm_.is_unsettled() || (air_changed_ && swarm_.exists());
  const bool is_settled = !swarm_moves && unsettled_.empty() && leaving_.empty() && !air_moves_things && !land_changed;
  if (!changes_drawn_ || is_settled) return;
  changes_ = {.revision = changes_.revision + 1, .seconds = time_ - std::exchange(settled_time_, time_)};
  changes_drawn_ = false;
  for (Object& each : std::exchange(leaving_, {})) context_->let_go(each.withdraw(tables_, changes_));
  while (!unsettled_.empty()) {
    const ObjectId id = *unsettled_.begin();
    Object& shown = objects_.at(id);
    shown.show(device(), number_of(id), tables_, changes_);
    restless_.set(id, shown.is_restless() ? shown.bounds() : Box{}, mobile_.contains(id));
    unsettled_.erase(id);
  }
  terrain_.show(tables_, changes_);
  palette_.show(terrain_.land(), changes_);
  if (!changes_.scenery.empty()) {
    ++scenery_revision_;
    scenery_changes_ = changes_.scenery;
  }
  // Probes are too coarse to see things sway.
  if (std::exchange(air_changed_, false)) changes_.motions.append_range(restless_.spheres());
  terrain_.show_trails(changes_);
  swarm_.show(floors(), changes_);
}

passes::ProbeScene Stage::probe_scene() {
  settle();
  return {.reflection_probes = probe_boxes_.reflection_probes(),
          .volumes = probe_boxes_.volumes(),
          .lights = all_lights(),
          .boxes_revision = probe_boxes_.revision(),
          .environment_revision = environments_set_,
          .geometry_revision = scenery_revision_,
          .changes = scenery_changes_};
}

/// Of all but the terrain.
float Stage::least_roughness() {
  if (water_.body() != nullptr || weather_.wetness > 0) return 0;
  float least = decals_.sorted().least_roughness;
  if (!census_.least_roughnesses.empty()) least = std::min(least, census_.least_roughnesses.begin()->first);
  if (!swarm_.exists()) return least;
  for (const scene::Material& material : swarm_.species().source->model.materials) {
    least = std::min(least, least_roughness_of(material));
  }
  return least;
}

Snapshot Stage::snapshot(graph::Graph& graph, const passes::Frame& frame, std::optional<uint> last_revision) {
  settle();
  context_->tidy();
  const graph::Buffer<passes::Instance> buffer = tables_.instances.copy_changes(graph);
  if (!changes_drawn_) {
    changes_.writes.copy(graph, buffer);
    passes::deform(graph, changes_.deformations, buffer);
  }

  graph::Buffer<passes::RestPart> rest_parts;
  if (tables_.rest_parts.size() > 0) rest_parts = tables_.rest_parts.copy_changes(graph);

  const dvec3 camera_position = frame.viewpoint.eye;
  passes::Air air = air_flow_.snapshot(graph, weather_, time_);
  air.camera_position = camera_position;
  if (last_revision && last_revision != changes_.revision) air.seconds_back = changes_.seconds;

  const passes::Ground ground = terrain_.snapshot(graph, frame.settings, camera_position);
  const passes::TerrainPaint paint = palette_.snapshot(graph, frame.settings, ground.land, camera_position);
  passes::Casters casters{.bounds = bounds(), .shade_view_only = true};
  if (last_revision == changes_.revision) casters.changes.emplace();
  if (last_revision == changes_.revision - 1) {
    casters.changes = changes_.spheres;
    casters.motions = changes_.motions;
  }
  return {
      .instances = {.buffer = buffer,
                    .count = tables_.instances.size(),
                    .meshlet_count = static_cast<std::uint64_t>(census_.meshlets),
                    .any_cutout = census_.cutout > 0,
                    .any_blended = census_.blended > 0,
                    .any_remapped = census_.remapped > 0,
                    .features = census_.features.present() | (swarm_.exists() ? swarm_.species().species.features : 0),
                    .blended_features = census_.blended_features.present(),
                    .vertex_features = census_.vertex_features.present() | (ground ? passes::vertex_terrain : 0),
                    .air = air,
                    .ground = ground,
                    .paint = paint,
                    .swarm = swarm_.snapshot(graph, camera_position, time_),
                    .camera_position = camera_position,
                    .last_revision = last_revision.value_or(changes_.revision)},
      .lights = all_lights(),
      .fog = {.fog = fog_.everywhere(), .boxes = fog_.boxes()},
      .decals = &decals_.sorted(),
      .footprints = terrain_.footprints(frame.settings),
      .rest_parts = rest_parts,
      .water = water_.for_frame(device(), weather_),
      .particles = emitters_.snapshot(time_),
      .players = visible_players(),
      .casters = casters,
      .gone = last_revision == changes_.revision ? std::vector<passes::Sphere>{} : changes_.gone,
      .ambient = {.environment = environment_, .brdf_table = context_->brdf_table()},
      .bloom_varies = census_.own_bloom > 0,
      .least_roughness = std::min(least_roughness(), paint.least_roughness)};
}

uint Stage::mark_drawn() {
  tables_.instances.mark_copied();
  tables_.rest_parts.mark_copied();
  terrain_.mark_drawn();
  changes_drawn_ = true;
  return changes_.revision;
}

}  // namespace rushlight::renderer
