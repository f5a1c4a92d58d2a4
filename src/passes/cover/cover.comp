#version 460
// Lays the scene's decals over the G-buffer, and then rain or water. Kept out of the material pass, it needs half the
// registers, so twice the threads hide its long chain of texture reads.

#include "passes/cover/cover.h"
#include "passes/decals/in_scene.glsl"

PARAMETERS(CoverSurfaces);
PIXEL_SHADER;

#include "passes/water/apply.glsl"

layout(constant_id = 2) const bool any_decals = false;

void cover(Sight sight, bool has_decals, bool is_above_water, out Surface surface, out Remains remains,
           out vec3 emission) {
  surface = unpack_surface(fetch_uint(pass.bare_surface, sight.pixel));
  remains = all_remains;
  emission = surface.emits ? fetch(pass.bare_emission, sight.pixel).rgb / pass.pre_exposure.scale.at[0] : vec3(0.0);
  Substrate substrate = unpack_substrate(fetch_uint(pass.substrate, sight.pixel).x);
  if (has_decals)
    lay_scene_decals(surface, remains, emission, pass.decals, pass.camera, sight.pixel, sight.depth, substrate);
  if (is_above_water) wet_surface(surface, remains, substrate, sight);
}

void lift_to_water(ivec2 pixel, float depth) {
  store(pass.depth, pixel, vec4(depth));
  store(pass.motion, pixel, motion_of(pass.camera, pixel, vec4(position_at(pass.camera, pixel, depth), 1.0)).xyxy);
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!is_inside(pixel, pass.camera.size) || is_skipped(pixel)) return;
  Sight sight = sight_at(pixel);
  Dive dive = follow_into_water(sight);
  if (sight.depth == 0.0 && !is_in_water(dive)) return;
  bool has_decals = any_decals && sight.depth > 0.0 && may_have_decals(pass.decals, sight.pixel, sight.depth);
  if (water_kinds == 0 && !has_decals) return;

  Surface surface = unseen_bed();
  Remains remains = all_remains;
  vec3 emission = vec3(0.0);
  if (sight.depth > 0.0) cover(sight, has_decals, !is_in_water(dive), surface, remains, emission);
  if (is_in_water(dive)) {
    flood(surface, emission, pass.wet, site_at(pass.wet, pass.camera, pixel, dive.depth), dive);
    lift_to_water(pixel, dive.depth);
  }

  store_uint(pass.surface, pixel, pack_surface(surface));
  if (surface.emits) store(pass.emission, pixel, vec4(pre_exposed(pass.pre_exposure, emission), 1.0));
  if (material_features != 0 && has_finish(surface.model) && remains != all_remains) {
    Finish finish = reduced(unpack_finish(fetch_uint(pass.bare_finish, pixel)), remains);
    store_uint(pass.finish, pixel, pack_finish(finish, surface.model));
  }
}
