#version 460
// Marches from the camera to each surface, for what froxels are too coarse to show: the shadows of beams, and the
// ground fog. The haze's volume holds neither, so no light counts twice. Neighbouring rays step at different depths.

#include "passes/common/noise.glsl"
#include "passes/fog/fog.glsl"
#include "passes/fog/medium.glsl"
#include "passes/fog/rays.h"
#include "passes/fog/scatter.glsl"

PARAMETERS(MarchRays);
PIXEL_SHADER;

const float least_transmittance = 1e-3;

// Steps are even up to about the `knee` and grow beyond it. Half of them are kept for the ground fog over the surface.
struct Pacing {
  float knee;
  float octaves;
  vec2 bend;  // The share of the steps before that ground fog, and the share of the octaves.
};

bool has_ground_fog() {
  return pass.medium.ground_fog.density > 0.0;
}

Pacing pacing_of(Sight sight, float end, float height) {
  FogLayer haze = pass.medium.haze;
  FogLayer ground_fog = pass.medium.ground_fog;
  float density = density_at(haze, sight.origin.y - haze.level) + density_at(ground_fog, height);
  float knee = clamp(min(1.0 / (density + 1e-30), pass.spot_reach), end / 256.0, end * 16.0);
  float octaves = log2(1.0 + end / knee);
  if (!has_ground_fog()) return Pacing(knee, octaves, vec2(0.0));

  const float heights_with_fog = 4.0;
  float descent = max(-sight.direction.y * sight.metres_per_depth, 1e-9);
  float entry = max(end - heights_with_fog / (ground_fog.inverse_height * descent), 0.0);
  float before = log2(1.0 + entry / knee) / octaves;
  return Pacing(knee, octaves, vec2(min(before, 0.5), before));
}

float depth_after(Pacing pacing, float share_of_steps) {
  vec2 bend = pacing.bend;
  float share = share_of_steps < bend.x ? share_of_steps * bend.y / bend.x
                                        : mix(bend.y, 1.0, (share_of_steps - bend.x) / (1.0 - bend.x));
  return pacing.knee * (exp2(share * pacing.octaves) - 1.0);
}

vec3 light_of_beams(Stretch stretch, float blur) {
  ScatteringData scattering = pass.scattering;
  vec3 middle = point_along(stretch, 0.5);
  vec3 sum = vec3(0.0);
  for (uint i = 0; i < scattering.directional_beam_count; ++i) {
    LightData light = scattering.directional_beams.at[i];
    sum += scattered_from_directional(scattering, light, stretch.direction) *
           lit_by_directional(scattering, light, middle);
  }
  for (uint i = 0; i < scattering.spot_beam_count; ++i) {
    LightData light = scattering.spot_beams.at[i];
    vec3 radiance = scattered_from_local(scattering, light, stretch, blur);
    if (radiance != vec3(0.0)) sum += radiance * lit_by_local(scattering, light, middle);
  }
  return sum;
}

// It shows the haze in front of it, and its own glow through that haze. `layer.a` is the ground fog's transmittance.
void add_ground_fog(inout vec4 layer, float optical_depth, vec4 haze, vec2 uv, float slice) {
  if (optical_depth < least_optical_depth) return;
  float opacity = layer.a * (1.0 - exp(-optical_depth));
  vec3 glow = filtered(pass.glow, vec3(uv, slice / fog_slices)).rgb;
  layer += opacity * vec4(haze.rgb + (1.0 - haze.a) * glow, -1.0);
}

// One end of a step.
struct Stop {
  float depth;
  float slice;
  float height;  // Above the ground.
  vec4 haze;
};

Stop stop_at(Sight sight, FogSlices slices, vec2 uv, float depth) {
  float slice = slice_at(slices, depth);
  float height = has_ground_fog() ? height_above_ground(pass.medium, stretch_beyond(sight, depth).start) : 0.0;
  return Stop(depth, slice, height, fog_up_to(pass.haze, uv, slice));
}

vec4 march(ivec2 pixel, float surface, float jitter) {
  Sight sight = sight_through(pass.camera, pixel);
  FogSlices slices = pass.haze.slices.at[0];
  vec2 uv = fog_uv(pass.haze, pixel);
  float end = min(surface, slices.end);
  Stop from = stop_at(sight, slices, uv, 0.0);
  Pacing pacing = pacing_of(sight, end, from.height);

  vec4 layer = vec4(0.0, 0.0, 0.0, 1.0);
  vec3 beams = vec3(0.0);
  float transmittance = 1.0;
  for (uint i = 0; i < pass.steps && transmittance > least_transmittance; ++i) {
    Stop to = stop_at(sight, slices, uv, min(depth_after(pacing, (i + jitter) / (pass.steps - 1)), end));
    Stretch stretch = stretch_between(sight, from.depth, to.depth);
    if (has_ground_fog()) {
      float optical_depth = ground_optical_depth(pass.medium, stretch, from.height, to.height);
      float slice = min(0.5 * (from.slice + to.slice), fog_sky_slice - 0.5);
      add_ground_fog(layer, optical_depth, 0.5 * (from.haze + to.haze), uv, slice);
    }
    float scattered = transmittance - layer.a * (1.0 - to.haze.a);
    if (scattered > 0.0) {
      float blur = pass.stride * pass.camera.pixel_size * spread_at(pass.camera, to.depth);
      beams += scattered * light_of_beams(stretch, blur);
      transmittance -= scattered;
    }
    from = to;
  }

  if (has_ground_fog() && surface == ray_sky_depth) {
    float optical_depth = ground_optical_depth_beyond(pass.medium, stretch_beyond(sight, end));
    add_ground_fog(layer, optical_depth, from.haze, uv, fog_slices);
  }
  layer.rgb += pre_exposed(pass.pre_exposure, beams * pass.scattering.albedo);
  return vec4(limited(layer.rgb, pass.pre_exposure.largest), layer.a);
}

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  if (!is_inside(texel, pass.size)) return;
  ivec2 pixel = clamp_inside(texel * int(pass.stride), pass.camera.size);
  float depth = fetch(pass.depth, pixel).x;
  if (depth == 0.0 && cell_at(pass.hidden, uv_of(pixel, pass.camera.size)) != cell_skipped) depth = ray_sky_depth;

  vec4 layer = depth > 0.0 ? march(pixel, depth, gradient_noise(texel, pass.camera.noise_index)) : vec4(0.0);
  store(pass.layer, texel, layer);
  store(pass.layer_depth, texel, vec4(depth));
}
