// All the light that a surface reflects to the camera. Opaque and transparent surfaces share it.
#ifndef RUSHLIGHT_LIGHTING_SHADE_GLSL
#define RUSHLIGHT_LIGHTING_SHADE_GLSL

#include "passes/camera/camera.glsl"
#include "passes/common/noise.glsl"
#include "passes/lighting/environment.glsl"
#include "passes/shadows/sample.glsl"

void add_directional(inout Radiance radiance, LightData light, ShadowData shadows, Reflector reflector,
                     Receiver receiver) {
  vec3 to_light = -light.direction;
  if (dot(reflector.normal, to_light) <= 0.0) return;
  float lit = cascade_shadow(shadows, light.first_map, light.map_count, receiver, to_light);
  if (lit > 0.0) add_light(radiance, reflector, to_light, light.intensity * lit);
}

// The falloffs are those of KHR_lights_punctual.
void add_local(inout Radiance radiance, LightData light, ShadowData shadows, Reflector reflector, Receiver receiver) {
  vec3 offset = light.position - receiver.position;
  float distance_squared = max(dot(offset, offset), 1e-18);
  float window = 1.0 - square(distance_squared * square(light.inverse_range));
  if (window <= 0.0 || dot(reflector.normal, offset) <= 0.0) return;

  vec3 to_light = offset * inversesqrt(distance_squared);
  float cone = saturate(light.cone_offset - light.cone_scale * dot(light.direction, to_light));
  float strength = square(window * cone) / distance_squared;
  if (strength > 0.0 && light.map_count > 0) {
    strength *= local_shadow(shadows, light.first_map, light.map_count, receiver, light.position);
  }
  add_light(radiance, reflector, to_light, light.intensity * strength);
}

uint cell_of(CellGrid grid, ivec2 pixel, float depth) {
  uvec2 tile = uvec2(pixel) >> grid.tile_shift;
  uint slice = uint(clamp(grid.slice_scale * log2(depth) + grid.slice_offset, 0.0, grid_slices - 1.0));
  return (slice * grid.tiles.y + tile.y) * grid.tiles.x + tile.x;
}

// `visibility` is the part of the environment that the surface sees.
Radiance shade(LightingData lighting, CameraData camera, ivec2 pixel, float depth, Surface surface, float visibility) {
  if (surface.model == model_unlit) return Radiance(vec3(0.0), vec3(0.0));
  Reflector reflector = reflector_of(surface, -ray_through(camera, pixel), lighting.brdf_table);
  Radiance radiance = environment_light(lighting.environment, reflector, surface.roughness, visibility);

  float uncertainty = surface.simplified ? camera.pixel_size * spread_at(camera, depth) : 0.0;
  Receiver receiver = Receiver(position_at(camera, pixel, depth), surface.face_normal, uncertainty,
                               gradient_noise(pixel, camera.noise_index));
  for (uint i = 0; i < lighting.directional_count; ++i) {
    add_directional(radiance, lighting.directional_lights.at[i], lighting.shadows, reflector, receiver);
  }

  uint first_word = cell_of(lighting.grid, pixel, depth) * lighting.grid.words_per_cell;
  for (uint word = 0; word < lighting.grid.words_per_cell; ++word) {
    for (uint bits = lighting.cells.at[first_word + word]; bits != 0; bits &= bits - 1) {
      add_local(radiance, lighting.local_lights.at[32 * word + findLSB(bits)], lighting.shadows, reflector, receiver);
    }
  }
  return radiance;
}

#endif
