#version 460
// Turns the visibility buffer into the G-buffer. On the background it writes depth and motion alone, both 0.

#include "passes/decals/apply.glsl"
#include "passes/material/evaluate_finish.glsl"

PARAMETERS(ResolveMaterials);
PIXEL_SHADER;

layout(constant_id = 1) const uint decal_kinds = 0;

void store_finish(ivec2 pixel, Finish finish, uint model) {
  store_uint(pass.finish, pixel, pack_finish(finish, model));
  add_own_tile(pass.finish_tiles);
  if (is_skin(model)) add_own_tile(pass.skin_tiles);
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!is_inside(pixel, pass.camera.size)) return;
  uvec2 id_and_z = unpackUint2x32(pass.visibility.at[pixel.y * pass.camera.size.x + pixel.x]);
  if (id_and_z.y == 0 || cell_at(pass.hidden, uv_of(pixel, pass.camera.size)) == cell_skipped) {
    store(pass.depth, pixel, vec4(0.0));
    store(pass.motion, pixel, vec4(0.0));
    return;
  }

  Hit hit = hit_at(pass.drawn, pass.camera, pixel, id_and_z.x);
  float depth = depth_from_z(pass.camera, uintBitsToFloat(id_and_z.y));
  vec3 before = position_at(pass.camera, pixel, depth) + step_back(hit);
  vec3 emission;
  float alpha;
  vec3 ray = ray_through(pass.camera, pixel);
  Surface surface = evaluate_material(hit, ray, emission, alpha);
  Finish finish = evaluate_finish(hit, ray, surface, emission);
  if ((decal_kinds & with_object_decals) != 0) lay_object_decals(surface, finish, emission, pass.decals, hit);
  if ((decal_kinds & with_scene_decals) != 0)
    lay_scene_decals(surface, finish, emission, pass.decals, hit, pixel, depth);
  if (material_features != 0 && has_finish(surface.model)) store_finish(pixel, finish, surface.model);

  store(pass.depth, pixel, vec4(depth));
  store(pass.motion, pixel, motion_of(pass.camera, pixel, vec4(before, 1.0)).xyxy);
  store_uint(pass.surface, pixel, pack_surface(surface));
  if (surface.emits) store(pass.emission, pixel, vec4(pre_exposed(pass.pre_exposure, emission), 1.0));
}
