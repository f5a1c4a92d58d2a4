// The air among and under the clouds: shadowed by them, lit by their undersides, and streaked with rain.
#ifndef RUSHLIGHT_CLOUDS_BENEATH_GLSL
#define RUSHLIGHT_CLOUDS_BENEATH_GLSL

#include "passes/clouds/field.glsl"
#include "passes/clouds/lights.glsl"
#include "passes/clouds/shadow.glsl"

const float heaviest_rain = 0.00022;  // Its extinction, per metre.

// What the clouds do to a point in the air or on the ground.
struct Cover {
  float lit;       // The share of direct light that is left.
  float overcast;  // The share of the sky that they hide.
  float rain;      // Its extinction, per metre.
};

Cover cover_at(CloudData clouds, vec3 position) {
  CloudField field = clouds.field;
  float height = height_in_layer(field, position);
  Column column = column_at(field, position);
  // The sky that a point sees is much wider than its own column.
  float coverage = mix(column.coverage, 0.5 + field.weather_bias.r, 0.6);
  Cover cover = Cover(share_through_clouds(clouds.shadow, position),
                      smoothstep(0.2, 0.8, coverage) * fade_out(0.1, 0.7, height / field.thickness), 0.0);

  float storm =
      field.precipitation * smoothstep(0.55, 1.0, column.coverage) * fade_out(0.0, 0.1, height / field.thickness);
  if (storm > 0.0) {
    vec3 place = field.shape_origin + vec3(position.xz + 0.2 * height, 0.0) / field.shape_size;
    vec4 noise = filtered(field.shape, place);
    cover.rain = heaviest_rain * storm * smoothstep(0.25, 0.85, dot(noise, vec4(0.4, 0.25, 0.2, 0.15)));
  }
  return cover;
}

// `reflectance` is what takes light: the air's scattering, or the ground's albedo.
vec3 covered_glow(CloudData clouds, Cover cover, Glow glow, vec3 reflectance) {
  vec3 from_clouds = reflectance * clouds.ambient.at[ambient_overcast].rgb;
  return glow.direct * cover.lit + mix(glow.diffuse, from_clouds, cover.overcast);
}

// What a ray that ends in rain sees.
vec3 rain_glow(CloudData clouds, Cover cover, vec3 position, vec3 ray) {
  float phase = henyey_greenstein(dot(ray, clouds.key.direction), 0.55);
  return 0.9 * clouds.ambient.at[ambient_overcast].rgb + 0.5 * cover.lit * phase * key_light_at(clouds, position);
}

#endif
