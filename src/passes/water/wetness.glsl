// What rain does to a surface: it fills its pores, films it over, and stands in its hollows. After Lagarde 2013, "Water
// drop 3: Physically based wet surfaces".
#ifndef RUSHLIGHT_WATER_WETNESS_GLSL
#define RUSHLIGHT_WATER_WETNESS_GLSL

#include "passes/material/finish.glsl"
#include "passes/water/shelter.glsl"
#include "passes/water/stamps.glsl"

// The ground is soaked where it is this few metres short of holding a puddle.
const float puddle_margin = 0.012;

// How a surface lies, which decides where water stands on it.
struct Lie {
  vec3 normal;      // Before any normal map.
  float hollow;     // Metres under the ground round it.
  bool is_scenery;  // Patterns are fixed to the scene, so they would slide over a character.
};

// Water in the pores turns light back into them, where more of it is absorbed (Lekner and Dorf 1988, "Why some things
// are darker when wet"). So dark colours darken most, and white stays white. Rough surfaces are taken to be porous.
void darken(inout Surface surface, float wet) {
  float porosity = saturate((surface.roughness - 0.2) / 0.6) * (1.0 - surface.metallic);
  float turned_back = 0.6 * porosity * wet;
  surface.base_colour *= (1.0 - turned_back) / (1.0 - turned_back * surface.base_colour);
}

// `wet` runs from 0 to 1. The pores fill before a film forms.
void soak(inout Surface surface, float wet) {
  darken(surface, saturate(1.5 * wet));
  float film = smoothstep(0.2, 1.0, wet);
  surface.roughness = mix(surface.roughness, min(surface.roughness, 0.08 + 0.28 * surface.roughness), film);
  surface.reflectance = mix(surface.reflectance, min(surface.reflectance, water_reflectance), film);
}

// Lays a free surface of water over `cover` of the pixel. The shading of the bumps under it goes into the colour.
void submerge(inout Surface surface, float cover, vec3 normal, float roughness) {
  float shading = surface.occlusion * saturate(0.6 + 0.4 * surface.normal.y);
  surface.base_colour *= mix(1.0, shading, cover);
  surface.occlusion = mix(surface.occlusion, 1.0, cover);
  surface.normal = renormalise_or(mix(surface.normal, normal, cover), normal);
  surface.roughness = mix(surface.roughness, roughness, cover);
  surface.reflectance = mix(surface.reflectance, vec3(water_reflectance), cover);
  surface.specular_weight = mix(surface.specular_weight, 1.0, cover);
}

// From 0 to 1: where water runs down a wall.
float streaks_at(Texture noise, Site site, vec3 normal) {
  const float repeats_along = 100.0;
  const float repeats_down = 6.0;
  float along = abs(normal.x) > abs(normal.z) ? site.place.z : site.place.x;
  vec2 uv = vec2(along * repeats_along, site.place.y * repeats_down) / pattern_period;
  return smoothstep(-1.0, 1.2, filtered(noise, uv, log2(site.width * repeats_along)).x);
}

// In metres, and negative where there is no puddle. `unevenness` stands for dips that are too slight to be modelled.
float puddle_depth(float wetness, Lie lie, float occlusion, float unevenness) {
  float slope = length(lie.normal.xz) / max(lie.normal.y, 0.01);
  float dip = lie.hollow + 0.03 * (1.0 - occlusion) + 0.01 * unevenness - 0.12 * slope;
  return dip - mix(0.09, 0.008, sqrt(saturate(2.0 * wetness - 1.0))) - 4.0 * saturate(0.5 - wetness);
}

// `depth` is the puddle's, or nearly 0 in its margin. Returns the share of the pixel that it covers.
float lay_puddle(inout Surface surface, Site site, float depth, vec2 stamped) {
  const float murk_per_metre = 12.0;
  surface.roughness *= 1.0 - 0.4 * smoothstep(-puddle_margin, 0.0, depth);
  // A distant pixel holds both puddle and ground.
  float cover = smoothstep(0.0, 0.003 + 0.01 * min(footprint_of(site), 2.0), depth);
  submerge(surface, cover, water_normal(stamped, site.ray), mirror_roughness);
  surface.base_colour *= mix(0.5, 1.0, exp(-murk_per_metre * max(depth, 0.0)));
  return cover;
}

// `already_wet` is how soaked it is with no rain.
void rain_on(inout Surface surface, inout Remains remains, WetData wet, Site site, Lie lie, float already_wet) {
  float footprint = mix(site.width, footprint_of(site), abs(lie.normal.y));
  vec4 coarse = vec4(0.0);
  vec4 fine = vec4(0.0);
  if (lie.is_scenery) {
    coarse = noise_at(wet.noise, site.place.xz, vec2(5.0, 2.0), footprint);
    fine = noise_at(wet.noise, site.place.xz, vec2(17.0, -29.0), footprint);
  }
  float open = openness_at(wet.shelter, site.position, lie.normal, 0.5 * fine.zw + 0.5 * coarse.zw);
  float wetness = wet.wetness * open;
  float depth = lie.is_scenery ? puddle_depth(wetness, lie, surface.occlusion, coarse.x + 0.3 * fine.x) : -1.0;

  // Water runs down walls in streaks, leaves ceilings dry, and drains first from the ground's high places.
  float upness = smoothstep(0.2, 0.8, lie.normal.y);
  float runs = lie.is_scenery && upness < 1.0 ? streaks_at(wet.noise, site, lie.normal) : 0.5;
  float on_wall = mix(0.4, 1.0, runs) * smoothstep(-0.6, -0.1, lie.normal.y);
  float on_ground = mix(1.0, 0.75, smoothstep(0.01, 0.05, 0.008 * fine.y - depth));
  on_ground += (1.0 - wetness) * (0.4 * coarse.y + 0.25 * fine.y);
  float caught = saturate(wetness * mix(on_wall, on_ground, upness));
  soak(surface, max(caught, max(already_wet, smoothstep(-puddle_margin, 0.0, depth))));
  remains.sheen *= 1.0 - 0.7 * caught;
  if (upness * wetness == 0.0) return;

  vec2 rings = open * rain_slope(wet, site);
  float cover = depth > -puddle_margin ? lay_puddle(surface, site, depth, rings + wake_slope(wet.wakes, site)) : 0.0;
  remains.clearcoat *= 1.0 - cover;
  float film = 0.4 * (1.0 - cover) * upness * smoothstep(0.3, 1.0, wetness);
  surface.normal = renormalise_or(surface.normal - film * vec3(rings.x, 0.0, rings.y), surface.normal);
}

#endif
