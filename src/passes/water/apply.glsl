// Water's two parts in covering the G-buffer: it says which pixel's surface shows, and then it wets or floods that
// surface. Include it after PARAMETERS.
#ifndef RUSHLIGHT_WATER_APPLY_GLSL
#define RUSHLIGHT_WATER_APPLY_GLSL

#include "passes/material/substrate.glsl"
#include "passes/terrain/ground.glsl"
#include "passes/water/flood.glsl"

layout(constant_id = 1) const uint water_kinds = 0;

// A pixel of the bare G-buffer.
struct Sight {
  ivec2 pixel;
  float depth;  // 0 if it has no surface.
};

// Not from the G-buffer's depth, which other threads lift to the water's meanwhile.
Sight sight_at(ivec2 pixel) {
  uint z = unpackUint2x32(pass.visibility.at[pixel.y * pass.camera.size.x + pixel.x]).y;
  return Sight(pixel, z == 0 ? 0.0 : depth_from_z(pass.camera, uintBitsToFloat(z)));
}

bool is_skipped(ivec2 pixel) {
  return cell_at(pass.hidden, uv_of(pixel, pass.camera.size)) == cell_skipped;
}

bool is_in_water(Dive dive) {
  return (water_kinds & with_water) != 0 && dive.depth > 0.0;
}

// If the ray goes into the water, `sight` becomes what it shows of the bed, which may be nothing.
Dive follow_into_water(inout Sight sight) {
  if ((water_kinds & with_water) == 0) return no_dive;
  Dive dive = dive_at(pass.wet, pass.camera, sight.pixel, sight.depth);
  if (!is_in_water(dive)) return dive;

  Sight bent = sight_at(refracted_pixel(pass.camera, sight.pixel, dive));
  float sounding = sounding_at(pass.wet.water.surface, pass.camera, bent.pixel, bent.depth);
  if (sounding > 0.0 && sounding < bottomless && !is_skipped(bent.pixel)) {
    sight = bent;
    dive.bed_sounding = sounding;
  }
  if (is_out_of_sight(pass.wet.water, dive.bed_sounding)) sight.depth = 0.0;
  return dive;
}

// From the terrain's own heights, so that no puddle changes with the LOD.
Lie lie_of_ground(GroundData ground, vec2 place) {
  const float deepest_hollow = 0.04;
  float reach = max(0.7, 1.0 / ground.samples_per_metre.x);
  vec4 round_it;
  [[unroll]] for (int i = 0; i < 4; ++i) {
    vec2 side = (i < 2 ? vec2(reach, 0.0) : vec2(0.0, reach)) * (i % 2 == 0 ? 1.0 : -1.0);
    round_it[i] = rough_ground_height(ground, place + side);
  }
  // Its curvature, as the depth of a hollow with a radius of 1 m.
  float hollow = (dot(round_it, vec4(0.25)) - rough_ground_height(ground, place)) / square(reach);
  // Water stands against a trail's walls, so their slope counts for little.
  Elevation trail = trail_elevation(ground, place);
  vec2 slope = (round_it.xz - round_it.yw) / (2.0 * reach) - 0.3 * trail.slope;
  // A trail holds water even on a ridge.
  float highest_ridge = deepest_hollow * saturate(1.0 - 2.0 * trail.value / deepest_hollow);
  return Lie(normal_of_slope(slope), clamp(hollow, -highest_ridge, deepest_hollow) + 0.9 * trail.value, true);
}

Lie lie_of(Substrate substrate, Site site) {
  if (substrate.is_terrain) return lie_of_ground(pass.ground, site.position.xz);
  float hollow = substrate.is_character ? 0.0 : hollow_at(pass.wet.shelter, site.position.xz);
  return Lie(substrate.normal, hollow, !substrate.is_character);
}

// For a surface that is out of the water.
void wet_surface(inout Surface surface, inout Remains remains, Substrate substrate, Sight sight) {
  if (water_kinds == 0 || surface.model == model_unlit) return;
  Site site = site_at(pass.wet, pass.camera, sight.pixel, sight.depth);
  float lapped = (water_kinds & with_water) != 0 ? wet_band_at(pass.wet, site) : 0.0;
  if ((water_kinds & with_wetness) != 0) {
    rain_on(surface, remains, pass.wet, site, lie_of(substrate, site), lapped);
  } else if (lapped > 0.0) {
    soak(surface, lapped);
  }
}

#endif
