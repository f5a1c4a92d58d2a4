// All the light that a surface reflects to the camera. Opaque and transparent surfaces share it.
#ifndef RUSHLIGHT_LIGHTING_SHADE_GLSL
#define RUSHLIGHT_LIGHTING_SHADE_GLSL

#include "passes/camera/camera.glsl"
#include "passes/cells/cells.glsl"
#include "passes/clouds/shadow.glsl"
#include "passes/common/noise.glsl"
#include "passes/lighting/lobes.glsl"
#include "passes/lighting/penumbras.glsl"
#include "passes/shadows/thickness.glsl"

// A sheet is shadowed on the side that the light falls on.
Receiver lit_side(Receiver receiver, Lobes lobes, Source source) {
  if (is_sheet(lobes) && dot(receiver.face_normal, source.to_light) < 0.0) receiver.face_normal *= -1.0;
  return receiver;
}

void add_directional(inout Radiance radiance, LightData light, LightingData lighting, Lobes lobes, Reflector reflector,
                     Receiver receiver, vec3 soft_shares) {
  ShadowData shadows = lighting.shadows;
  Source source = directional_source(light);
  source.illuminance *= cloud_shadow(lighting.clouds, light.direction, receiver.position);
  if (is_skin_lit_from_behind(lobes, reflector, source)) {
    float thickness = cascade_thickness(shadows, light.first_map, light.map_count, receiver);
    add_source_through_skin(radiance, lobes, reflector, source, thickness);
  }
  if (!takes_light_from(lobes, reflector, source)) return;
  float share = share_of(light, lighting.penumbras, soft_shares);
  source.illuminance *=
      share >= 0.0 ? share : directional_shadow(light, shadows, lit_side(receiver, lobes, source)).lit;
  if (source.illuminance != vec3(0.0)) add_source(radiance, lobes, reflector, source);
}

void add_local(inout Radiance radiance, LightData light, LightingData lighting, Lobes lobes, Reflector reflector,
               Receiver receiver, vec3 soft_shares) {
  ShadowData shadows = lighting.shadows;
  Source source = local_source(light, receiver.position);
  if (source.illuminance == vec3(0.0)) return;
  if (is_skin_lit_from_behind(lobes, reflector, source)) {
    float thickness = local_thickness(shadows, light.first_map, light.map_count, receiver, light.position);
    add_source_through_skin(radiance, lobes, reflector, source, thickness);
  }
  if (!takes_light_from(lobes, reflector, source)) return;
  float share = share_of(light, lighting.penumbras, soft_shares);
  source.illuminance *= share >= 0.0 ? share : local_shadow(light, shadows, lit_side(receiver, lobes, source)).lit;
  if (source.illuminance != vec3(0.0)) add_source(radiance, lobes, reflector, source);
}

bool reflects_light(Surface surface) {
  bool is_black = surface.base_colour == vec3(0.0) && surface.specular_weight == 0.0 && surface.metallic == 0.0;
  return surface.model != model_unlit && !(surface.model == model_standard && is_black);
}

// A pixel's surface, ready for any light.
struct Shading {
  Surface surface;
  Reflector reflector;
  Lobes lobes;
  vec3 position;
};

Shading shading_of(LightingData lighting, CameraData camera, ivec2 pixel, float depth, Surface surface, Finish finish) {
  Reflector reflector = reflector_of(surface, -ray_through(camera, pixel), lighting.brdf_table);
  Lobes lobes = lobes_of(surface, finish, reflector, lighting.brdf_table);
  return Shading(surface, reflector, lobes, position_at(camera, pixel, depth));
}

// `visibility` is the part of the environment that the surface sees. `reflection` is the radiance that its base
// mirrors, and the part of the base's reflectance that the layers over it leave.
Radiance indirect_light(LightingData lighting, Shading shading, float visibility, VolumeLight volumes,
                        out vec4 reflection) {
  Surface surface = shading.surface;
  Reflector reflector = shading.reflector;
  Lobes lobes = shading.lobes;
  Surroundings around =
      Surroundings(lighting.environment, lighting.probes, volumes, shading.position, surface.face_normal);
  reflection = vec4(reflection_from(around, reflector, surface.roughness, visibility),
                    is_hair(lobes.model) ? 0.0 : lobes.uncovered);
  Radiance radiance =
      Radiance(indirect_diffuse(around, reflector, visibility), reflection.rgb * lobe_reflectance(reflector));
  add_surroundings(radiance, lobes, reflector, around, surface.roughness, visibility);
  return radiance;
}

Radiance with_direct_light(Radiance radiance, LightingData lighting, CameraData camera, ivec2 pixel, float depth,
                           Shading shading) {
  Surface surface = shading.surface;
  Reflector reflector = shading.reflector;
  Lobes lobes = shading.lobes;
  float uncertainty = surface.simplified ? camera.pixel_size * spread_at(camera, depth) : 0.0;
  Receiver receiver =
      Receiver(shading.position, surface.face_normal, uncertainty, gradient_noise(pixel, camera.noise_index));
  vec3 soft_shares = shares_in_penumbras(lighting.penumbras, pixel, depth);
  for (uint i = 0; i < lighting.directional_count; ++i) {
    add_directional(radiance, lighting.directional_lights.at[i], lighting, lobes, reflector, receiver, soft_shares);
  }

  uint first_word = cell_of(lighting.grid, pixel, depth) * lighting.grid.words_per_cell;
  for (uint word = 0; word < lighting.grid.words_per_cell; ++word) {
    for (uint bits = lighting.cells.at[first_word + word]; bits != 0; bits &= bits - 1) {
      LightData light = lighting.local_lights.at[32 * word + lowest_bit(bits)];
      add_local(radiance, light, lighting, lobes, reflector, receiver, soft_shares);
    }
  }
  // Negative lights are summed with the rest, so that their order does not matter.
  return Radiance(max(radiance.diffuse, 0.0), max(radiance.specular, 0.0));
}

Radiance shade(LightingData lighting, CameraData camera, ivec2 pixel, float depth, Surface surface, Finish finish,
               VolumeLight volumes) {
  if (!reflects_light(surface)) return no_radiance;
  Shading shading = shading_of(lighting, camera, pixel, depth, surface, finish);
  vec4 reflection;
  Radiance indirect = indirect_light(lighting, shading, surface.occlusion, volumes, reflection);
  return with_direct_light(indirect, lighting, camera, pixel, depth, shading);
}

#endif
