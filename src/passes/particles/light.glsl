// The light that a white particle sends to the camera. sprites.comp includes it.

#include "passes/common/optics.glsl"

struct Glow {
  vec3 radiance;
  vec3 towards;  // The directions to the lights, each times the luminance that it gives.
};

// Scaled so that an even particle is as bright as a matt ball is on average, seen from the lit side.
void add_light(inout Glow glow, vec3 illuminance, vec3 to_light, vec3 ray, float anisotropy) {
  vec3 radiance = illuminance * (2.0 * henyey_greenstein(dot(ray, to_light), anisotropy));
  glow.radiance += radiance;
  glow.towards += to_light * max(luminance_of(radiance), 0.0);
}

// A large particle looks for shadows at the corners of a tetrahedron, so that it dims in steps and does not blink.
vec3 shadow_point(vec3 position, float radius, int tap, int taps) {
  if (taps == 1) return position;
  return position + 0.35 * radius * (2.0 * vec3(tap & 1, tap >> 1, (tap ^ tap >> 1) & 1) - 1.0);
}

Glow glow_at(vec3 position, float radius, ivec2 pixel, float anisotropy) {
  LightingData lighting = pass.lighting;
  vec3 ray = ray_through(pass.camera, pixel);
  vec3 facing = normalise_or(vec3(0.0, 1.0, 0.0) - 0.5 * ray, -ray);
  VolumeLight volumes = look_up_volumes(lighting.probes, position, -ray, facing);
  Glow glow = Glow(irradiance_from(lighting.environment, volumes, facing), vec3(0.0));
  glow.towards.y = 0.3 * luminance_of(glow.radiance);
  int taps = radius > 0.1 ? 4 : 1;

  for (uint i = 0; i < lighting.directional_count; ++i) {
    LightData light = lighting.directional_lights.at[i];
    float lit = 0.0;
    for (int tap = 0; tap < taps; ++tap) {
      Receiver receiver = Receiver(shadow_point(position, radius, tap, taps), -light.direction, 0.0, 0.0);
      lit += cascade_shadow(lighting.shadows, light.first_map, light.map_count, receiver, -light.direction) / taps;
    }
    lit *= cloud_shadow(lighting.clouds, light.direction, position);
    add_light(glow, light.intensity * lit, -light.direction, ray, anisotropy);
  }

  uint first_word = cell_of(lighting.grid, pixel, depth_of(position)) * lighting.grid.words_per_cell;
  for (uint word = 0; word < lighting.grid.words_per_cell; ++word) {
    for (uint bits = lighting.cells.at[first_word + word]; bits != 0; bits &= bits - 1) {
      LightData light = lighting.local_lights.at[32 * word + lowest_bit(bits)];
      Source source = local_source(light, position);
      if (source.illuminance == vec3(0.0)) continue;
      float lit = light.map_count == 0 ? 1.0 : 0.0;
      for (int tap = 0; tap < taps && light.map_count > 0; ++tap) {
        Receiver receiver = Receiver(shadow_point(position, radius, tap, taps), source.to_light, 0.0, 0.0);
        lit += local_shadow(lighting.shadows, light.first_map, light.map_count, receiver, light.position) / taps;
      }
      // A light inside the particle is spread over it.
      lit /= 1.0 + square(radius / max(distance(light.position, position), 1e-6));
      add_light(glow, source.illuminance * lit, source.to_light, ray, anisotropy);
    }
  }
  glow.radiance = max(glow.radiance, 0.0);
  return glow;
}
