#version 460
// Lights the probes' G-buffers, as matt surfaces. Their indirect light comes from the probes themselves, so each time
// adds a bounce.

#include "passes/clouds/shadow.glsl"
#include "passes/lighting/environment.glsl"
#include "passes/lighting/source.glsl"
#include "passes/probes/cube.glsl"

PARAMETERS(ShadeCubes);
layout(local_size_x = probe_group_size) in;

// A bit for each of the 32 local lights from `first`.
uint lights_reaching(vec3 position, vec3 normal, uint first) {
  const uint lights_at_once = 8;  // Their loads wait together.
  uint bits = 0;
  for (uint start = 0; start < 32; start += lights_at_once) {
    [[unroll]] for (uint i = 0; i < lights_at_once; ++i) {
      // The item of zeros after the last light stands in for all beyond it.
      uint index = min(first + start + i, pass.local_light_count);
      vec3 offset = pass.lighting.local_lights.at[index].position - position;
      bool in_range = dot(offset, offset) * square(pass.lighting.local_lights.at[index].inverse_range) < 1.0;
      if (in_range && dot(normal, offset) > 0.0 && index < pass.local_light_count) bits |= 1u << start + i;
    }
  }
  return bits;
}

// `footprint` is the texel's width in metres.
vec3 illuminance_from(LightData light, Receiver receiver, vec3 normal, float footprint) {
  Source source = local_source(light, receiver.position);
  // The bright spot beside a candle is smaller than a texel, and must not count as a whole one.
  vec3 offset = light.position - receiver.position;
  float spread = dot(offset, offset) / (dot(offset, offset) + 0.25 * square(footprint));
  float lit = local_shadow(light, pass.lighting.shadows, receiver).lit;
  return source.illuminance * (saturate(dot(normal, source.to_light)) * spread * lit);
}

vec3 illuminance_at(Receiver receiver, vec3 normal, float footprint) {
  vec3 sum = vec3(0.0);
  for (uint i = 0; i < pass.lighting.directional_count; ++i) {
    LightData light = pass.lighting.directional_lights.at[i];
    light.intensity *= cloud_shadow(pass.lighting.clouds, light.direction, receiver.position);
    float cosine = -dot(normal, light.direction);
    if (cosine > 0.0) sum += light.intensity * cosine * directional_shadow(light, pass.lighting.shadows, receiver).lit;
  }
  // Neighbouring texels lie far apart, so each first finds its own few lights, and then all do the costly part
  // together.
  for (uint first = 0; first < pass.local_light_count; first += 32) {
    for (uint bits = lights_reaching(receiver.position, normal, first); bits != 0; bits &= bits - 1) {
      sum += illuminance_from(pass.lighting.local_lights.at[first + lowest_bit(bits)], receiver, normal, footprint);
    }
  }
  return sum;
}

vec3 sky_towards(vec3 direction) {
  // Blurred to a texel's width, so that no probe misses the sun.
  float roughness = sqrt(1.0 / pass.cubes.face_side);
  return look_up(pass.lighting.environment, pass.lighting.environment.reflections, direction,
                 mip_of_roughness(roughness));
}

vec3 radiance_of(uint index, ProbeJob job, vec3 direction) {
  ProbeTexel texel = pass.texels.at[index];
  vec3 position = job.position + direction * texel.distance;
  vec3 normal = unpack_direction(texel.normals, 8);
  vec3 face_normal = unpack_direction(texel.normals >> 16, 8);
  vec4 albedo_and_simplified = unpackUnorm4x8(texel.albedo);
  vec3 albedo = albedo_and_simplified.rgb * albedo_and_simplified.rgb;

  if (pass.with_lights != 0) {
    float lod_error = albedo_and_simplified.a * max(pass.cubes.lod_error * texel.distance, job.least_lod_error);
    Receiver receiver = Receiver(position, face_normal, lod_error, 0.5);
    vec3 illuminance = illuminance_at(receiver, normal, texel.distance * 2.0 / pass.cubes.face_side);
    vec3 direct = unpack_radiance(texel.emission) + albedo * max(illuminance, 0.0) / pi;
    texel.direct = pack_radiance(limited(direct, largest_radiance));
    pass.texels.at[index].direct = texel.direct;
  }

  VolumeLight volumes = volume_light(pass.lighting.probes, position, face_normal, normal);
  if (pass.first_bounce != 0) volumes.irradiance = vec3(0.0);
  return unpack_radiance(texel.direct) + albedo * irradiance_from(pass.lighting.environment, volumes, normal);
}

void main() {
  uint side = pass.cubes.face_side;
  uint texel = gl_GlobalInvocationID.x;
  ProbeJob job = pass.cubes.jobs.at[gl_WorkGroupID.z];
  uint index = job.probe * texels_in_cube(side) + texel;
  vec3 direction = normalize(towards_texel(texel, side));
  float distance = pass.texels.at[index].distance;

  vec4 seen = vec4(0.0);
  if (distance == 0.0) seen = vec4(sky_towards(direction), 1.0);
  if (distance > 0.0) seen.rgb = limited(radiance_of(index, job, direction), largest_radiance);
  pass.radiance.at[gl_WorkGroupID.z * texels_in_cube(side) + texel] = seen;
}
