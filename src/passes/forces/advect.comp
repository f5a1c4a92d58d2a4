#version 460
// Carries the flow along itself (Stam 1999, "Stable Fluids"), and lets the pushers drag it.

#include "passes/forces/grid.glsl"

PARAMETERS(StirAir);
PIXEL_SHADER;

// In seconds.
const float calming_time = 1.5;
const float dragging_time = 0.04;

vec2 next_flow(vec2 place) {
  vec2 before = place + vec2(pass.scroll) * force_cell_size;
  before -= (flow_at(pass.velocity, before) + pass.wind) * pass.seconds;
  vec2 flow = flow_at(pass.velocity, before) * exp(-pass.seconds / calming_time);
  flow *= 1.0 - 0.1 * (1.0 - edge_fade(before));

  for (uint i = 0; i < pass.pusher_count; ++i) {
    Pusher pusher = pass.pushers.at[i];
    if (pusher.outflow != 0.0 && pusher.velocity == vec2(0.0)) continue;
    float cover = 1.0 - smoothstep(0.0, pusher.radius + force_cell_size, length(offset_from(pusher, place)));
    flow = mix(flow, pusher.velocity, 1.0 - exp(-cover * pass.seconds / dragging_time));
  }
  return flow;
}

// The divergence, per second, that sends each outflow through its rim. The cone has a third of a cylinder's volume.
float springing_at(vec2 place) {
  float divergence = 0.0;
  for (uint i = 0; i < pass.pusher_count; ++i) {
    Pusher pusher = pass.pushers.at[i];
    float radius = max(pusher.radius, force_cell_size);
    divergence += 6.0 * pusher.outflow / radius * saturate(1.0 - length(offset_from(pusher, place)) / radius);
  }
  return divergence;
}

void main() {
  ivec2 cell = ivec2(gl_GlobalInvocationID.xy);
  vec2 corner = vec2(cell) * force_cell_size;
  float half_cell = 0.5 * force_cell_size;
  vec2 flow = vec2(next_flow(corner + vec2(0.0, half_cell)).x, next_flow(corner + vec2(half_cell, 0.0)).y);
  store(pass.target, cell, clamp(vec4(flow, springing_at(corner + half_cell), 0.0), -1000.0, 1000.0));
}
