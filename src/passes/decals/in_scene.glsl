// Lays the scene's decals over a pixel of the G-buffer. Texture derivatives come from the plane of its triangle, so
// they hold also where neighbouring pixels lie at other depths.
#ifndef RUSHLIGHT_DECALS_IN_SCENE_GLSL
#define RUSHLIGHT_DECALS_IN_SCENE_GLSL

#include "passes/camera/camera.glsl"
#include "passes/cells/cells.glsl"
#include "passes/decals/lay.glsl"
#include "passes/material/substrate.glsl"

Spot spot_at(CameraData camera, ivec2 pixel, float depth, vec3 face_normal, vec3 normal) {
  // The face normal has too few bits to tell a lower angle from none.
  const float least_cosine = 0.01;
  vec3 ray = ray_through(camera, pixel);
  mat2x3 steps = mat2x3(camera.step_right, camera.step_down) * (spread_at(camera, depth) * camera.detail_size);
  vec2 along_ray = face_normal * steps / max(-dot(face_normal, ray), least_cosine);
  return Spot(position_at(camera, pixel, depth), steps + outerProduct(ray, along_ray), normal);
}

uint first_word_of(SceneDecalList list, ivec2 pixel, float depth) {
  return cell_of(list.grid, pixel, depth) * list.grid.words_per_cell;
}

bool may_have_decals(SceneDecalList list, ivec2 pixel, float depth) {
  uint first_word = first_word_of(list, pixel, depth);
  uint any_bits = 0;
  for (uint word = 0; word < list.grid.words_per_cell; ++word) any_bits |= list.cells.at[first_word + word];
  return any_bits != 0;
}

void lay_scene_decals(inout Surface surface, inout Remains remains, inout vec3 emission, SceneDecalList list,
                      CameraData camera, ivec2 pixel, float depth, Substrate substrate) {
  uint first_word = first_word_of(list, pixel, depth);
  Spot world = spot_at(camera, pixel, depth, surface.face_normal, substrate.normal);
  for (uint word = 0; word < list.grid.words_per_cell; ++word) {
    for (uint bits = list.cells.at[first_word + word]; bits != 0; bits &= bits - 1) {
      uint index = 32 * word + lowest_bit(bits);
      if ((list.decals.at[index].receivers & substrate.decal_groups) == 0) continue;
      Projected at = project_onto(world, list.decals, index);
      if (at.strength > 0.0) lay(surface, remains, emission, list.decals, index, at, world);
    }
  }
}

#endif
