// Lifts each surface that lies under the water to the water's own. What was there shows through as its colour, so a
// pixel of water is one material and is lit once, and a shore is exact whatever the triangles are.
#ifndef RUSHLIGHT_WATER_FLOOD_GLSL
#define RUSHLIGHT_WATER_FLOOD_GLSL

#include "passes/water/foam.glsl"
#include "passes/water/level.glsl"
#include "passes/water/wetness.glsl"

const float water_ior = 1.333;
const float bottomless = 1e6;
// The water's surface takes over from the shore's within this depth.
const float meniscus_depth = 0.012;
const float deepest_shore = 0.3;
const float wet_band_height = 0.14;

// Where a pixel's ray goes into the water.
struct Dive {
  float depth;         // Along the camera's axis, like any surface's. 0 if the ray stays dry.
  float sounding;      // From the surface down to what the ray would meet if it went straight on.
  float bed_sounding;  // And down to what shows.
  vec2 flow;
  Waves waves;
};

const Dive no_dive = Dive(0.0, 0.0, 0.0, vec2(0.0), Waves(vec2(0.0), 0.0));

// Of what a pixel shows at `depth`, which is 0 for the background. Negative above the water.
float sounding_at(WaterLevel water, CameraData camera, ivec2 pixel, float depth) {
  if (depth == 0.0) return bottomless;
  vec3 position = position_at(camera, pixel, depth);
  return extended_level(water, position.xz) - position.y;
}

Dive dive_at(WetData wet, CameraData camera, ivec2 pixel, float bed_depth) {
  float sounding = sounding_at(wet.water.surface, camera, pixel, bed_depth);
  if (sounding <= 0.0) return no_dive;
  vec3 origin = position_at(camera, pixel, 0.0);
  vec3 ray = ray_through(camera, pixel);
  float depth_per_metre = dot(ray, camera.forward);
  float along = distance_to_water(wet.water.surface, origin, ray, bed_depth / depth_per_metre);
  if (along <= 0.0 || !holds_water(wet.water.surface, origin.xz + ray.xz * along)) return no_dive;

  Site site = site_at(wet, camera, pixel, along * depth_per_metre);
  vec2 flow = flow_at(wet.water, site.position.xz);
  return Dive(along * depth_per_metre, sounding, sounding, flow, waves_at(wet, site, flow));
}

// So deep that no light comes back from it.
bool is_out_of_sight(WaterData water, float sounding) {
  const float darkest_optical_depth = 7.0;
  return sounding >= bottomless || -max_of(-water.extinction) * sounding > darkest_optical_depth;
}

// The pixel that shows the part of the bed that the waves bend this one's ray to.
ivec2 refracted_pixel(CameraData camera, ivec2 pixel, Dive dive) {
  const float deepest = 1.5;
  vec2 shift = dive.waves.slope * (2.0 * (water_ior - 1.0) * min(dive.sounding, deepest));
  vec2 steps = vec2(dot(shift, camera.step_right.xz), dot(shift, camera.step_down.xz));
  vec2 pixels = steps / (square(camera.pixel_size) * spread_at(camera, dive.depth));
  float furthest = 0.03 * camera.size.y;
  return clamp_inside(pixel + ivec2(round(clamp(pixels, -furthest, furthest))), camera.size);
}

// From 0 to 1: how wet the water has made a surface that stands in it or by it.
float wet_band_at(WetData wet, Site site) {
  float height = site.position.y - water_level(wet.water.surface, site.position.xz);
  if (height > 2.0 * wet_band_height) return 0.0;
  float reach = 1.0 + 0.25 * noise_at(wet.noise, site.place.xz, vec2(13.0, 7.0), site.width).x;
  return 1.0 - smoothstep(0.1, 1.0, height / (wet_band_height * clamp(reach, 0.3, 2.0)));
}

// Bumps that are too small to be modelled stand out of the shallowest water, which laps between them.
float shore_height(WetData wet, Site site, float occlusion) {
  const float laps_per_cycle = 2.0;
  vec4 bumps = noise_at(wet.noise, site.place.xz, vec2(31.0, -22.0), footprint_of(site));
  float lap = min(wet.water.wind_slope, 0.05) * sin(2.0 * pi * laps_per_cycle * fract(wet.water.foam_cycle) + bumps.y);
  return max(0.008 + 0.006 * bumps.x + 0.1 * lap - 0.04 * (1.0 - occlusion), 0.0);
}

// What stands in for a bed that is out of sight.
Surface unseen_bed() {
  Surface bed = unpack_surface(uvec4(0));
  bed.normal = vec3(0.0, 1.0, 0.0);
  bed.bloom = 1.0;
  return bed;
}

// `surface` comes as the bed's.
void flood(inout Surface surface, inout vec3 emission, WetData wet, Site site, Dive dive) {
  vec3 up = vec3(0.0, 1.0, 0.0);
  vec2 stamped = wake_slope(wet.wakes, site);
  vec2 rings = rain_slope(wet, site);
  if (rings != vec2(0.0)) stamped += rings * openness_at(wet.shelter, site.position, up, vec2(0.0));
  float shore = 0.0;
  if (dive.sounding < deepest_shore) shore = shore_height(wet, site, surface.occlusion);
  float cover = smoothstep(0.0, meniscus_depth, dive.sounding - shore);
  if (surface.model == model_unlit) surface.base_colour = vec3(0.0);
  soak(surface, 1.0);
  submerge(surface, cover, water_normal(dive.waves.slope + stamped, site.ray), dive.waves.roughness);

  // Beer-Lambert, for light that comes straight down and goes back along the refracted ray.
  float refracted_cosine = sqrt(1.0 - dot(site.ray.xz, site.ray.xz) / square(water_ior));
  vec3 way_down = exp(-wet.water.extinction * dive.bed_sounding);
  vec3 way_up = exp(-wet.water.extinction * (dive.bed_sounding / refracted_cosine));
  surface.base_colour = mix(wet.water.colour, surface.base_colour, way_down * way_up);
  emission *= way_up;

  float foam = cover * foam_at(wet, site, dive.flow, dive.sounding - shore);
  surface.base_colour = mix(surface.base_colour, wet.water.foam_colour, foam);
  surface.roughness = mix(surface.roughness, 0.6, foam);
  surface.metallic *= 1.0 - cover;
  surface.face_normal = renormalise_or(mix(surface.face_normal, up, cover), up);
  surface.model = model_standard;
}

#endif
