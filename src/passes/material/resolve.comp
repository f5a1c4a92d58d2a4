#version 460
// Turns the visibility buffer into the G-buffer. On the background it writes depth and motion alone, both 0.

#include "passes/decals/on_objects.glsl"
#include "passes/material/evaluate_finish.glsl"
#include "passes/material/substrate.glsl"
#include "passes/terrain/evaluate.glsl"

PARAMETERS(ResolveMaterials);
PIXEL_SHADER;

layout(constant_id = 1) const bool any_object_decals = false;
layout(constant_id = 2) const bool keeps_substrate = false;

void store_finish(ivec2 pixel, Finish finish, uint model) {
  store_uint(pass.finish, pixel, pack_finish(finish, model));
  add_own_tile(pass.finish_tiles);
  if (is_skin(model)) add_own_tile(pass.skin_tiles);
}

Substrate substrate_of(Hit hit, Surface surface) {
  uint flags = hit.placed.instance.flags;
  return Substrate(spot_in_world(hit, surface).normal, is_terrain(flags), has(hit.placed, instance_of_character),
                   flags >> instance_decal_groups_shift);
}

void resolve(ivec2 pixel, Hit hit) {
  Surface surface;
  Finish finish = no_finish;
  vec3 emission = vec3(0.0);
  if (is_terrain(hit.placed.instance.flags)) {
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
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!is_inside(pixel, pass.camera.size)) return;
  uvec2 id_and_z = unpackUint2x32(pass.visibility.at[pixel.y * pass.camera.size.x + pixel.x]);
  if (id_and_z.y == 0 || cell_at(pass.hidden, uv_of(pixel, pass.camera.size)) == cell_skipped) {
    store(pass.depth, pixel, vec4(0.0));
    store(pass.motion, pixel, vec4(0.0));
    return;
  }

  float depth = depth_from_z(pass.camera, uintBitsToFloat(id_and_z.y));
  Hit hit = hit_at(pass.drawn, pass.camera, pixel, id_and_z.x);
  vec3 before = position_at(pass.camera, pixel, depth) + step_back(hit);
  store(pass.depth, pixel, vec4(depth));
  store(pass.motion, pixel, motion_of(pass.camera, pixel, vec4(before, 1.0)).xyxy);
  resolve(pixel, hit);
}
