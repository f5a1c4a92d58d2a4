// Where an animal is, and what sets it apart from the others.
#ifndef RUSHLIGHT_SWARM_ANIMALS_GLSL
#define RUSHLIGHT_SWARM_ANIMALS_GLSL

#include "passes/common/math.glsl"
#include "passes/common/noise.glsl"
#include "passes/swarm/animals.h"

const float phase_per_loop = 4294967296.0;

uint phase_of(float loops) {
  return uint(fract(loops) * 16777215.0) << 8;
}

bool is_present(Animal animal) {
  return (animal.phase & 1) != 0;
}

// Its size, girth, lightness and warmth, each from -1 to 1.
vec4 traits_of(uint index) {
  return unpackSnorm4x8(hash(index));
}

float length_of(uint index, float usual_length, float variety) {
  return usual_length * (1.0 + 0.4 * variety * traits_of(index).x);
}

vec3 tint_of(uint index, float variety) {
  vec2 traits = traits_of(index).zw * variety;
  return exp2(1.6 * traits.x + traits.y * vec3(0.35, 0.0, -0.4));
}

int triangle_bits_of(uint lod) {
  return int(bitfieldExtract(swarm_triangle_bits, int(8 * lod), 8));
}

struct AnimalPose {
  mat3 axes;
  vec3 origin;  // From the camera.
  uint phase;
};

// Runs the last step backwards, so nothing but that step's result has to be kept.
AnimalPose pose_of(SwarmData swarm, Animal animal, uint index, float seconds_ago) {
  float back = swarm.lag + seconds_ago;
  vec2 velocity = unpackHalf2x16(animal.velocity);
  vec2 rates = unpackHalf2x16(animal.turning_and_gait);
  vec2 angles = unpackSnorm2x16(animal.heading_and_pitch) * pi - vec2(rates.x * back, 0.0);
  vec3 right = vec3(cos(angles.x), 0.0, -sin(angles.x));
  vec3 forward = vec3(-right.z, 0.0, right.x) * cos(angles.y) + vec3(0.0, sin(angles.y), 0.0);

  float size = length_of(index, swarm.body_length, swarm.variety);
  float girth = size * (1.0 + 0.2 * swarm.variety * traits_of(index).y);
  vec3 travel = vec3(velocity.x, unpackHalf2x16(animal.climb_and_speed).x, velocity.y) * back;
  return AnimalPose(mat3(right * girth, cross(forward, right) * girth, forward * size),
                    swarm.origin + animal.position - travel, animal.phase - phase_of(rates.y * back));
}

vec4 sphere_of(SwarmData swarm, AnimalPose pose) {
  float stretch = max(length(pose.axes[0]), length(pose.axes[2]));
  return vec4(pose.origin + pose.axes * swarm.sphere.xyz, swarm.sphere.w * stretch);
}

#endif
