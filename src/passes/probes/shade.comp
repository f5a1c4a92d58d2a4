#version 460
// Lights the probes' G-buffers, as matt surfaces. Their indirect light comes from the probes themselves, so each time
// adds a bounce.

#include "passes/clouds/shadow.glsl"
#include "passes/lighting/environment.glsl"
#include "passes/lighting/source.glsl"
#include "passes/probes/cube.glsl"

PARAMETERS(ShadeCubes);
layout(local_size_x = probe_group_size) in;

// `footprint` is the texel's width in metres.
vec3 illuminance_at(Receiver receiver, vec3 normal, float footprint) {
  vec3 sum = vec3(0.0);
  for (uint i = 0; i < pass.lighting.directional_count; ++i) {
    LightData light = pass.lighting.directional_lights.at[i];
    light.intensity *= cloud_shadow(pass.lighting.clouds, light.direction, receiver.position);
    float cosine = -dot(normal, light.direction);
    if (cosine > 0.0) sum += light.intensity * cosine * directional_shadow(light, pass.lighting.shadows, receiver).lit;
  }
  for (uint i = 0; i < pass.local_light_count; ++i) {
    vec3 offset = pass.lighting.local_lights.at[i].position - receiver.position;
    float distance_squared = dot(offset, offset);
    bool in_range = distance_squared * square(pass.lighting.local_lights.at[i].inverse_range) < 1.0;
    if (!in_range || dot(normal, offset) <= 0.0) continue;

    LightData light = pass.lighting.local_lights.at[i];
    Source source = local_source(light, receiver.position);
    // The bright spot beside a candle is smaller than a texel, and must not count as a whole one.
    float spread = distance_squared / (distance_squared + 0.25 * square(footprint));
    float lit = local_shadow(light, pass.lighting.shadows, receiver).lit;
    sum += source.illuminance * (saturate(dot(normal, source.to_light)) * spread * lit);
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
