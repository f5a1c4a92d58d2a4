// All that a ray into the sky sees: the air before the clouds, the clouds, and the sky beyond.
#ifndef RUSHLIGHT_CLOUDS_RAY_GLSL
#define RUSHLIGHT_CLOUDS_RAY_GLSL

#include "passes/clouds/beneath.glsl"
#include "passes/clouds/march.glsl"
#include "passes/common/colour.glsl"

// A ray's way so far. It also sums what it would have seen with no clouds: the sky-view table less that sum is what
// lies beyond, so a ray that meets no cloud or shadow gives exactly the clear sky.
struct Passage {
  vec3 radiance;
  vec3 clear_radiance;
  vec3 through_air;
  float through_water;  // Cloud and rain.
};

void pass_through_air(inout Passage passage, CloudData clouds, vec3 ray, vec2 stretch, uint steps, float jitter) {
  for (uint i = 0; i < steps; ++i) {
    vec2 step = widening_step(i, steps, stretch.y - stretch.x);
    float middle = stretch.x + step.x;
    float stride = step.y;
    vec3 position = ray * (middle + stride * (jitter - 0.5));
    Cover cover = cover_at(clouds, position);
    if (cover.rain > 0.0) {
      float seen = passage.through_water * (1.0 - exp(-cover.rain * stride));
      passage.radiance += seen * passage.through_air * rain_glow(clouds, cover, position, ray);
      passage.through_water -= seen;
    }
    if (!has_air(clouds.atmosphere)) continue;

    vec3 point = point_on_planet(clouds.atmosphere, ray * middle);
    Medium medium = medium_at(clouds.atmosphere.air, height_of(point));
    Glow glow = air_glow(clouds.atmosphere, medium, point, ray);
    vec3 seen = cross_air(passage.through_air, medium.extinction, stride / 1000.0);
    passage.radiance += seen * passage.through_water * covered_glow(clouds, cover, glow, medium.rayleigh + medium.mie);
    passage.clear_radiance += seen * (glow.direct + glow.diffuse);
  }
}

// Its radiance has the sky behind it, but no disc, star or image: those are too fine for a history.
CloudSample look_through_clouds(CloudData clouds, vec3 ray, uint steps, float jitter) {
  AtmosphereData atmosphere = clouds.atmosphere;
  bool meets_ground = has_air(atmosphere) && ray.y < rise_of_horizon(atmosphere.height);
  float end = meets_ground ? 1000.0 * length_in_air(atmosphere.height, ray.y) : clouds.field.reach;
  vec2 stretch = stretch_in_layer(clouds.field, ray);
  stretch.y = min(stretch.y, end);
  // Over an environment, the horizon stands for the ground.
  if (!has_air(atmosphere) && ray.y < 0.0 && clouds.field.camera_height < 0.0) return CloudSample(vec3(0.0), 1.0, end);
  if (!meets_ground) end = max(stretch.y, 0.0);
  CloudSample cloud = march_clouds(clouds, ray, stretch, steps, jitter);
  float middle = clamp(cloud.distance, 0.0, end);

  Passage passage = Passage(vec3(0.0), vec3(0.0), vec3(1.0), 1.0);
  float air_jitter = fract(jitter + 0.5);
  pass_through_air(passage, clouds, ray, vec2(0.0, middle), max(steps / 6, 4), air_jitter);
  passage.radiance += passage.through_air * passage.through_water * cloud.radiance;
  passage.through_water *= cloud.transmittance;
  if (passage.through_water > 0.0 && middle < end) {
    pass_through_air(passage, clouds, ray, vec2(middle, end), max(steps / 12, 3), air_jitter);
  }

  vec3 beyond = vec3(0.0);
  if (meets_ground) {
    Glow ground = ground_glow(atmosphere, point_on_planet(atmosphere, ray * end));
    beyond =
        passage.through_air * covered_glow(clouds, cover_at(clouds, ray * end), ground, atmosphere.air.ground_albedo);
  } else if (has_air(atmosphere)) {
    beyond = max(clear_sky(atmosphere, ray) - passage.clear_radiance, 0.0);
    // An overcast sky goes on past the layer's reach, and leaves no bright strip at the horizon.
    float under_layer = fade_out(0.6, 1.0, height_in_layer(clouds.field, ray * end) / clouds.field.thickness);
    float overcast = under_layer * smoothstep(0.1, 0.5, clouds.field.weather_bias.r);
    beyond = mix(beyond, passage.through_air * clouds.ambient.at[ambient_overcast].rgb, overcast);
  }
  vec3 radiance = passage.radiance + passage.through_water * beyond;
  return CloudSample(limited(radiance, largest_half), passage.through_water, max(middle, 1.0));
}

#endif
