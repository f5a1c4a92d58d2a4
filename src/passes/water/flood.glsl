// Lifts each surface that lies under the water to the water's own. What was there shows through as its colour, so a
// pixel of water is one material and is lit once, and a shore is exact whatever the triangles are.
#ifndef RUSHLIGHT_WATER_FLOOD_GLSL
#define RUSHLIGHT_WATER_FLOOD_GLSL

#include "passes/water/level.glsl"
#include "passes/water/waves.glsl"
#include "passes/water/wetness.glsl"

const float water_ior = 1.333;
const float bottomless = 1e6;
// The water's surface takes over from the shore's within this depth.
const float meniscus_depth = 0.012;
const float wet_band_height = 0.14;
const float foam_depth = 0.1;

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

// Two patterns that the flow carries, each of which fades while it jumps back.
vec4 drifting_noise(WetData wet, Site site, vec2 flow, vec2 turns) {
  vec4 sum = vec4(0.0);
  [[unroll]] for (int i = 0; i < 2; ++i) {
    float cycle = wet.water.foam_cycle + 0.5 * i;
    vec2 start = site.place.xz - flow * ((fract(cycle) - 0.5) * foam_cycle_seconds);
    vec2 shift = 16.0 * shift_in_cycle(cycle) + 5.0 * i;
    sum += sin(pi * fract(cycle)) * noise_at(wet.noise, start + shift, turns, footprint_of(site));
  }
  return sum;
}

// Scum gathers in the shallows, in rafts that fray into threads.
float foam_at(WetData wet, Site site, Dive dive) {
  if (wet.water.foam == 0.0 || dive.sounding > 4.0 * foam_depth) return 0.0;
  float rafts = noise_at(wet.noise, site.place.xz, vec2(9.0, -4.0), footprint_of(site)).z;
  float shallowness = square(saturate(1.0 - dive.sounding / (foam_depth * clamp(2.0 + rafts, 0.5, 4.0))));
  float amount = wet.water.foam * shallowness * smoothstep(0.0, 2.0 * meniscus_depth, dive.sounding);
  vec4 lace = drifting_noise(wet, site, dive.flow, vec2(71.0, 38.0));
  float threads = saturate(1.0 - abs(lace.x) / (0.05 + 1.5 * amount)) * saturate(0.6 + 0.4 * lace.y);
  return saturate(3.0 * amount) * mix(0.5 * amount, threads, resolved(0.1, footprint_of(site)));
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
  if (wet.rain > 0.0) stamped += rain_slope(wet, site) * openness_at(wet.shelter, site.position, up, vec2(0.0));
  float cover = smoothstep(0.0, meniscus_depth, dive.sounding);
  if (surface.model == model_unlit) surface.base_colour = vec3(0.0);
  darken(surface, 1.0);
  surface.roughness = min(surface.roughness, 0.25);
  submerge(surface, cover, normal_of_slope(dive.waves.slope + stamped, site.ray), dive.waves.roughness);

  // Beer-Lambert, for light that comes straight down and goes back along the refracted ray.
  float refracted_cosine = sqrt(1.0 - dot(site.ray.xz, site.ray.xz) / square(water_ior));
  vec3 way_down = exp(-wet.water.extinction * dive.bed_sounding);
  vec3 way_up = exp(-wet.water.extinction * (dive.bed_sounding / refracted_cosine));
  surface.base_colour = mix(wet.water.colour, surface.base_colour, way_down * way_up);
  emission *= way_up;

  float foam = foam_at(wet, site, dive);
  surface.base_colour = mix(surface.base_colour, wet.water.foam_colour, foam);
  surface.roughness = mix(surface.roughness, 0.6, foam);
  surface.metallic *= 1.0 - cover;
  surface.face_normal = up;
  surface.model = model_standard;
}

#endif
