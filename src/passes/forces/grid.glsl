// The force field's staggered grid (Harlow and Welch 1965): a texel holds the flow along X through its cell's low X
// face, and the flow along Z through its low Z face. The flow is what is added to the wind.
#ifndef RUSHLIGHT_FORCES_GRID_GLSL
#define RUSHLIGHT_FORCES_GRID_GLSL

#include "graph/images.glsl"
#include "passes/common/math.glsl"
#include "passes/forces/forces.h"

// `place` is in metres from the window's corner, here and below.
float edge_fade(vec2 place) {
  vec2 inside = min(place, force_window - place);
  return smoothstep(0.0, 2.0, min(inside.x, inside.y));
}

vec2 flow_at(Texture velocity, vec2 place) {
  if (!exists(velocity)) return vec2(0.0);
  vec2 uv = place / force_window;
  float half_cell = 0.5 / force_cells;
  return vec2(filtered(velocity, uv + vec2(half_cell, 0.0)).x, filtered(velocity, uv + vec2(0.0, half_cell)).y);
}

// From the nearest point of its axis.
vec2 offset_from(Pusher pusher, vec2 place) {
  vec2 axis = pusher.to - pusher.from;
  return place - pusher.from - axis * saturate(dot(place - pusher.from, axis) / max(dot(axis, axis), 1e-8));
}

#endif
