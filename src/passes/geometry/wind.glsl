// Plants and cloth in the wind: a bend of the whole, and a quick flutter (Sousa 2007, GPU Gems 3, chapter 16).
#ifndef RUSHLIGHT_GEOMETRY_WIND_GLSL
#define RUSHLIGHT_GEOMETRY_WIND_GLSL

#include "passes/forces/forces.glsl"
#include "passes/geometry/geometry.h"

// A material's `sway` and `flutter` are what a wind of this many m/s does.
const float reference_wind = 10.0;
// In radians.
const float steepest_lean = 1.3;

// Drag grows with the square of the speed, until the plant streamlines.
float drag_of(float speed) {
  float share = speed / reference_wind;
  return share * min(share, 1.0);
}

// Only what is pliant gives way to a passer-by. In radians.
float lean_when_pushed(float sway) {
  return min(square(4.0 * sway), 0.9);
}

// The way that the top leans, with a length in radians.
vec2 lean_at(Instance instance, AirData air, vec3 position, float seconds_ago) {
  vec2 wind = wind_at(air, position).xz;
  float speed = length(wind);
  vec2 drag = speed > 0.0 ? wind / speed * drag_of(speed) : vec2(0.0);

  // Tall things swing slowly, and as one.
  float height = abs(instance.height);
  vec3 place = position + air.camera_in_period;
  float phase = phase_of(air.ticks, min(1.2 * inversesqrt(height), 3.0));
  float waves = round(60.0 / max(height, 1.0));
  float along = wave_at(place, vec3(3.0, 0.0, 2.0) * waves, phase);
  float across = wave_at(place, vec3(-2.0, 0.0, 3.0) * waves, phase + along);
  drag += 0.3 * along * drag + 0.2 * across * vec2(-drag.y, drag.x);

  float sway = instance.material.at[0].sway;
  return sway * drag + lean_when_pushed(sway) * push_at(air, position, seconds_ago);
}

struct Bend {
  vec3 direction;
  float angle;
  float rise;   // From the root to the point, in metres.
  float share;  // Of the way to the tip.
};

Bend bend_at(Instance instance, vec3 origin, AirData air, vec3 position, float seconds_ago) {
  float share = saturate((position.y - origin.y - instance.root) / instance.height);
  vec2 lean = lean_at(instance, air, position, seconds_ago);
  vec3 direction = renormalise_or(vec3(lean.x, 0.0, lean.y), vec3(1.0, 0.0, 0.0));
  return Bend(direction, min(length(lean), steepest_lean) * share, share * instance.height, share);
}

vec3 flutter_at(AirData air, vec3 position) {
  vec3 place = position + air.camera_in_period;
  vec3 waves = vec3(wave_at(place, vec3(331.0, 277.0, -149.0), phase_of(air.ticks, 2.3)),
                    wave_at(place, vec3(-211.0, 163.0, 359.0), phase_of(air.ticks, 3.1)),
                    wave_at(place, vec3(173.0, -347.0, 239.0), phase_of(air.ticks, 2.7)));
  return waves * min(length(wind_at(air, position)) / reference_wind, 2.0) / sqrt(3.0);
}

// The point turns about the root beneath it, so nothing grows longer.
vec3 wind_offset(Instance instance, vec3 origin, AirData air, vec3 position, float seconds_ago) {
  Bend bend = bend_at(instance, origin, air, position, seconds_ago);
  vec3 offset = abs(bend.rise) * sin(bend.angle) * bend.direction;
  offset.y = bend.rise * (cos(bend.angle) - 1.0);
  float flutter = instance.material.at[0].flutter;
  return flutter > 0.0 ? offset + flutter * bend.share * flutter_at(air, position) : offset;
}

// Rodrigues' rotation. The slope of a stem is twice the angle of its chord.
vec3 turned_by(Bend bend, vec3 normal) {
  vec3 axis = cross(vec3(0.0, sign(bend.rise), 0.0), bend.direction);
  float angle = min(2.0 * bend.angle, 0.5 * pi);
  return mix(axis * dot(axis, normal), normal, cos(angle)) + cross(axis, normal) * sin(angle);
}

// No point moves further.
float wind_reach(Instance instance, AirData air) {
  float sway = instance.material.at[0].sway;
  float lean = 1.4 * sway * drag_of(length(air.wind) * (1.0 + 1.1 * air.gustiness));
  if (exists(air.bend)) lean += lean_when_pushed(sway);
  return abs(instance.height) * min(lean, steepest_lean) + 2.0 * instance.material.at[0].flutter;
}

#endif
