#version 460
// Turns the visibility buffer into the G-buffer. On the background it writes depth and motion alone, both 0.
//
// One shader for every kind of surface would need the registers of all. So each kind has a variant: that for plain
// meshes runs first, and lists the tiles that show the others.

#include "passes/decals/on_objects.glsl"
#include "passes/material/evaluate_finish.glsl"
#include "passes/material/substrate.glsl"
#include "passes/terrain/evaluate.glsl"
#include "passes/tiles/tiles.glsl"

PARAMETERS(ResolveMaterials);
PIXEL_SHADER;

layout(constant_id = 1) const bool any_object_decals = false;
layout(constant_id = 2) const bool keeps_substrate = false;
layout(constant_id = 3) const uint own_kind = kind_plain;

uint kind_of(uint id) {
  if (is_bound(pass.drawn.swarm.swarm.animals) && (id & swarm_id_bit) != 0) return kind_swarm;
  Instance instance = instance_numbered(pass.drawn.scene, pass.drawn.clusters.at[cluster_in(id)].instance);
  if ((instance.flags & instance_is_terrain) != 0) return kind_terrain;
  bool is_ornate = (instance.flags & pass.ornate_flags) != 0 ||
                   (pass.ornate_features != 0 && (instance.material.at[0].features & pass.ornate_features) != 0);
  return is_ornate ? kind_ornate : kind_plain;
}

void leave_to_variant(uint kind, ivec2 pixel) {
  if (kind == kind_terrain) add_shared_tile(pass.terrain_tiles, pixel);
  if (kind == kind_swarm) add_shared_tile(pass.swarm_tiles, pixel);
  if (kind == kind_ornate) add_shared_tile(pass.ornate_tiles, pixel);
}

Facet own_facet(uint id) {
  if (own_kind == kind_swarm) return animal_facet(pass.drawn.swarm, pass.drawn.scene.air, id);
  return facet_of(pass.drawn.scene, pass.drawn.clusters, id);
}

void store_finish(ivec2 pixel, Finish finish, uint model) {
  store_uint(pass.finish, pixel, pack_finish(finish, model));
  add_shared_tile(pass.finish_tiles, pixel);
  if (is_skin(model)) add_shared_tile(pass.skin_tiles, pixel);
}

Substrate substrate_of(Hit hit, Surface surface) {
  uint flags = hit.placed.instance.flags;
  return Substrate(spot_in_world(hit, surface).normal, own_kind == kind_terrain, has(hit.placed, instance_of_character),
                   flags >> instance_decal_groups_shift);
}

void resolve(ivec2 pixel, Hit hit) {
  Surface surface;
  Finish finish = no_finish;
  vec3 emission = vec3(0.0);
  if (own_kind == kind_terrain) {
    surface = evaluate_terrain(pass.ground, pass.paint, hit);
  } else {
    float alpha;
    vec3 ray = ray_through(pass.camera, pixel);
    surface = evaluate_material(hit, ray, emission, alpha);
    finish = evaluate_finish(hit, ray, surface, emission);
  }
  if (any_object_decals) lay_object_decals(surface, finish, emission, pass.decals, hit);

  store_uint(pass.surface, pixel, pack_surface(surface));
  if (surface.emits) store(pass.emission, pixel, vec4(pre_exposed(pass.pre_exposure, emission), 1.0));
  if (material_features != 0 && has_finish(surface.model)) store_finish(pixel, finish, surface.model);
  if (keeps_substrate) store_uint(pass.substrate, pixel, uvec4(pack_substrate(substrate_of(hit, surface))));
}

void main() {
  ivec2 pixel = own_kind == kind_plain ? ivec2(gl_GlobalInvocationID.xy) : listed_pixel(pass.tiles);
  if (!is_inside(pixel, pass.camera.size)) return;
  uvec2 id_and_z = unpackUint2x32(pass.visibility.at[pixel.y * pass.camera.size.x + pixel.x]);
  if (id_and_z.y == 0 || cell_at(pass.hidden, uv_of(pixel, pass.camera.size)) == cell_skipped) {
    if (own_kind != kind_plain) return;
    store(pass.depth, pixel, vec4(0.0));
    store(pass.motion, pixel, vec4(0.0));
    return;
  }
  uint kind = kind_of(id_and_z.x);
  if (kind != own_kind) {
    if (own_kind == kind_plain) leave_to_variant(kind, pixel);
    return;
  }

  float depth = depth_from_z(pass.camera, uintBitsToFloat(id_and_z.y));
  Hit hit = hit_on(own_facet(id_and_z.x), pass.drawn.clip_from_world, pass.camera, pixel);
  hit.may_be_remapped = own_kind != kind_plain;
  vec3 before = position_at(pass.camera, pixel, depth) + step_back(hit);
  store(pass.depth, pixel, vec4(depth));
  store(pass.motion, pixel, motion_of(pass.camera, pixel, vec4(before, 1.0)).xyxy);
  resolve(pixel, hit);
}
