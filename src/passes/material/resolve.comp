#version 460
// Turns the visibility buffer into the G-buffer. On the background it writes depth and motion alone, both 0.

#include "passes/decals/apply.glsl"
#include "passes/material/evaluate_finish.glsl"
#include "passes/terrain/evaluate.glsl"

PARAMETERS(ResolveMaterials);
PIXEL_SHADER;

#include "passes/water/apply.glsl"

layout(constant_id = 1) const uint decal_kinds = 0;

void store_finish(ivec2 pixel, Finish finish, uint model) {
  store_uint(pass.finish, pixel, pack_finish(finish, model));
  add_own_tile(pass.finish_tiles);
  if (is_skin(model)) add_own_tile(pass.skin_tiles);
}

// `moved` is the way from the point back to where it was in the last frame.
void evaluate(Sight sight, bool is_flooded, out Surface surface, out Finish finish, out vec3 emission, out vec3 moved) {
  Hit hit = hit_at(pass.drawn, pass.camera, sight.pixel, sight.id);
  moved = step_back(hit);
  float alpha;
  vec3 ray = ray_through(pass.camera, sight.pixel);
  if (is_terrain(hit.placed.instance.flags)) {
    surface = evaluate_terrain(pass.ground, pass.paint, hit);
    finish = no_finish;
    emission = vec3(0.0);
  } else {
    surface = evaluate_material(hit, ray, emission, alpha);
    finish = evaluate_finish(hit, ray, surface, emission);
  }
  if ((decal_kinds & with_object_decals) != 0) lay_object_decals(surface, finish, emission, pass.decals, hit);
  if ((decal_kinds & with_scene_decals) != 0)
    lay_scene_decals(surface, finish, emission, pass.decals, hit, sight.pixel, sight.depth);
  if (!is_flooded) wet_surface(surface, finish, hit, sight);
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!is_inside(pixel, pass.camera.size)) return;
  Sight sight = sight_at(pixel);
  bool is_skipped = cell_at(pass.hidden, uv_of(pixel, pass.camera.size)) == cell_skipped;
  Dive dive = is_skipped ? no_dive : follow_into_water(sight);
  float depth = is_in_water(dive) ? dive.depth : sight.depth;
  if (depth == 0.0 || is_skipped) {
    store(pass.depth, pixel, vec4(0.0));
    store(pass.motion, pixel, vec4(0.0));
    return;
  }

  Surface surface = unseen_bed();
  Finish finish = no_finish;
  vec3 emission = vec3(0.0);
  vec3 moved = vec3(0.0);
  if (!is_in_water(dive) || sight.depth > 0.0) evaluate(sight, is_in_water(dive), surface, finish, emission, moved);
  if (is_in_water(dive)) flood(surface, emission, pass.wet, site_at(pass.wet, pass.camera, pixel, depth), dive);
  if (material_features != 0 && has_finish(surface.model)) store_finish(pixel, finish, surface.model);

  vec3 before = position_at(pass.camera, pixel, depth) + (is_in_water(dive) ? vec3(0.0) : moved);
  store(pass.depth, pixel, vec4(depth));
  store(pass.motion, pixel, motion_of(pass.camera, pixel, vec4(before, 1.0)).xyxy);
  store_uint(pass.surface, pixel, pack_surface(surface));
  if (surface.emits) store(pass.emission, pixel, vec4(pre_exposed(pass.pre_exposure, emission), 1.0));
}
