// Grids over the terrain, and noise on them. Places are whole ticks, so a grid is as exact at 8 km as at 8 m.
#ifndef RUSHLIGHT_TERRAIN_LAYERS_LATTICE_GLSL
#define RUSHLIGHT_TERRAIN_LAYERS_LATTICE_GLSL

#include "passes/common/math.glsl"
#include "passes/common/noise.glsl"

// The height of an equilateral triangle with a side of 1.
const float row_height = 0.8660254;

struct GridPlace {
  ivec2 cell;
  vec2 part;
};

GridPlace place_in_grid(ivec2 ticks, vec2 cells_per_tick) {
  const float one = 4294967296.0;
  ivec2 cell, part;
  imulExtended(ticks, ivec2(clamp(round(cells_per_tick * one), 1.0, 0.25 * one)), cell, part);
  return GridPlace(cell, vec2(uvec2(part)) / one);
}

uint hash_of(ivec2 cell, uint seed) {
  return hash(uint(cell.x) * 0x9e3779b1u + uint(cell.y) * 0x85ebca77u + seed * 0xc2b2ae3du);
}

// The corners of a triangle in a lattice of equilateral ones, from a place inside it.
struct Corners {
  uvec3 hashes;
  vec3 weights;    // Barycentric.
  mat3x2 offsets;  // From each corner to the place, in sides.
};

Corners corners_round(ivec2 ticks, float sides_per_tick, uint seed) {
  GridPlace place = place_in_grid(ticks, sides_per_tick * vec2(1.0, 1.0 / row_height));
  // Each row lies half a side further along than the last.
  float along = place.part.x - 0.5 * (place.part.y + float(place.cell.y & 1));
  ivec2 cell = ivec2(place.cell.x - (place.cell.y >> 1) + int(floor(along)), place.cell.y);
  vec2 part = vec2(fract(along), place.part.y);

  float beyond = part.x + part.y - 1.0;
  ivec2 steps[3] = {ivec2(beyond > 0.0), ivec2(1, 0), ivec2(0, 1)};
  Corners corners;
  corners.weights = vec3(abs(beyond), beyond > 0.0 ? 1.0 - part.yx : part);
  [[unroll]] for (int i = 0; i < 3; ++i) {
    corners.hashes[i] = hash_of(cell + steps[i], seed);
    corners.offsets[i] = mat2(1.0, 0.0, 0.5, row_height) * (part - vec2(steps[i]));
  }
  return corners;
}

// Two independent smooth values from -0.5 to 0.5.
vec2 value_noise(ivec2 ticks, float waves_per_tick, uint seed) {
  Corners corners = corners_round(ticks, waves_per_tick, seed);
  vec3 weights = smoothstep(0.0, 1.0, corners.weights);
  mat3x2 values;
  [[unroll]] for (int i = 0; i < 3; ++i)
    values[i] = unpackUnorm2x16(corners.hashes[i]);
  return values * weights / sum_of(weights) - 0.5;
}

// How much is seen of a detail this many times as large as what one sample covers.
float visibility_of(float relative_size) {
  return saturate(0.5 * relative_size - 0.75);
}

// Octaves from `size` down, less those that are too fine for `footprint`. Both are in ticks.
vec2 fractal_noise(ivec2 ticks, float size, float footprint, uint octaves, float gain, uint seed) {
  const float step_down = 0.4;
  vec2 sum = vec2(0.0);
  float strength = 1.0;
  [[dont_unroll]] for (uint octave = 0; octave < octaves; ++octave) {
    float seen = visibility_of(size / footprint);
    if (seen > 0.0) sum += strength * seen * value_noise(ticks, 1.0 / size, seed * 16 + octave);
    ticks = ticks.yx;  // Hides the lattice's directions.
    size *= step_down;
    strength *= gain;
  }
  return sum;
}

#endif
