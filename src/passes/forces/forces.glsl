// How the air moves at a place, which is measured from the camera.
#ifndef RUSHLIGHT_FORCES_FORCES_GLSL
#define RUSHLIGHT_FORCES_FORCES_GLSL

#include "passes/forces/grid.glsl"

// In radians.
float phase_of(uint ticks, float hertz) {
  return float(ticks * uint(hertz * (4294967296.0 / ticks_per_second))) * (2.0 * pi / 4294967296.0);
}

// `waves` counts whole waves in a `gust_period`, along each axis.
float wave_at(vec3 place_in_period, vec3 waves, float phase) {
  return sin(2.0 * pi * fract(dot(place_in_period, waves / gust_period)) + phase);
}

// Gusts are patches that the wind itself carries, and that slowly change.
vec3 wind_at(AirData air, vec3 position) {
  vec3 place = position + air.camera_in_period - vec3(air.drift_in_period.x, 0.0, air.drift_in_period.y);
  float broad = wave_at(place, vec3(9.0, 0.0, 4.0), phase_of(air.ticks, 0.05));
  float across = wave_at(place, vec3(-7.0, 0.0, 16.0), phase_of(air.ticks, 0.11) + broad);
  float fine = wave_at(place, vec3(37.0, 0.0, -23.0), phase_of(air.ticks, 0.23) + 1.5 * across);
  float gust = 0.45 * broad + 0.35 * across + 0.2 * fine;
  vec3 sideways = vec3(-air.wind.z, 0.0, air.wind.x);
  return air.wind + air.gustiness * (gust * air.wind + 0.2 * (across - fine) * sideways);
}

// The same air, as the view's last frame showed it. The force field's images stay as they are.
AirData air_before(AirData air) {
  air.ticks -= uint(int(round(air.seconds_back * ticks_per_second)));
  air.drift_in_period -= air.wind.xz * air.seconds_back;
  return air;
}

// The force field is one layer of air, a few metres thick.
float field_strength(AirData air, vec3 position) {
  if (!exists(air.velocity)) return 0.0;
  vec3 place = position - air.window_corner;
  return edge_fade(place.xz) * (1.0 - smoothstep(2.0, 3.5, abs(place.y)));
}

vec4 field_texel(AirData air, Texture image, vec3 position) {
  float strength = field_strength(air, position);
  return strength > 0.0 ? strength * filtered(image, (position - air.window_corner).xz / force_window) : vec4(0.0);
}

// In m/s.
vec3 air_velocity(AirData air, vec3 position) {
  vec2 flow = field_strength(air, position) * flow_at(air.velocity, (position - air.window_corner).xz);
  return wind_at(air, position) + vec3(flow.x, 0.0, flow.y);
}

struct Stirring {
  vec2 offset;     // Metres along X and Z by which the fog here has been carried, besides the wind's drift.
  float clearing;  // The share of it that bodies have swept away.
};

Stirring stirring_at(AirData air, vec3 position) {
  vec4 carried = field_texel(air, air.carried, position);
  return Stirring(carried.xy, carried.z);
}

// How far bodies and the flow had pushed plants over, `seconds_ago`. Its length is at most 1.
vec2 push_at(AirData air, vec3 position, float seconds_ago) {
  vec4 bend = field_texel(air, air.bend, position);
  vec2 push = bend.xy - bend.zw * seconds_ago;
  return push / max(length(push), 1.0);
}

#endif
