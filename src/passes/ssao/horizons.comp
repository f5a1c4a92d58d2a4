#version 460
// Finds how much of its surroundings each pixel sees. Jimenez et al. 2016, "Practical Realtime Strategies for Accurate
// Indirect Occlusion": in each slice through the view ray, find the two horizons and integrate the cosine between them.

#include "graph/images.glsl"
#include "passes/camera/camera.glsl"
#include "passes/common/noise.glsl"
#include "passes/material/surface.glsl"
#include "passes/ssao/ssao.h"

PARAMETERS(SsaoHorizons);
PIXEL_SHADER;

const int slice_count = 2;
const int steps_each_way = 4;

// Parts of the picture's height.
const float automatic_reach = 0.07;
const float longest_reach = 0.2;

// The sine of the angle above its own face below which a sample is taken for the face itself.
const float least_elevation = 0.06;

struct Centre {
  ivec2 texel;
  vec3 position;
  vec3 to_eye;
  vec3 face_normal;
  float radius;  // Metres.
  float reach;   // Texels.
};

// The cosine, from the view ray, of the highest thing along `direction`. `open` is the cosine when there is nothing.
float find_horizon(Centre centre, vec2 direction, float offset, float open) {
  float horizon = open;
  [[unroll]] for (int i = 0; i < steps_each_way; ++i) {
    float along = 1.0 + square((i + offset) / steps_each_way) * centre.reach;
    ivec2 texel = clamp_inside(centre.texel + ivec2(round(direction * along)), pass.depth.size);
    float depth = fetch(pass.depth.image, texel).x;
    vec3 to_sample = (position_at(pass.camera, texel * pass.depth.stride, depth) - centre.position) / centre.radius;
    float distance_squared = max(dot(to_sample, to_sample), 1e-12);
    float inverse_distance = inversesqrt(distance_squared);
    bool occludes = depth > 0.0 && dot(to_sample, centre.face_normal) * inverse_distance > least_elevation;
    // Occluders fade out over the last 40% of the radius.
    float weight = occludes ? saturate(2.5 - 2.5 * distance_squared * inverse_distance) : 0.0;
    horizon = max(horizon, mix(open, dot(to_sample, centre.to_eye) * inverse_distance, weight));
  }
  return horizon;
}

// Of the cosine to the normal, from the view ray out to `horizon`. Both angles are measured from the view ray.
float arc_integral(float horizon, float tilt) {
  return 0.25 * (cos(tilt) + 2.0 * horizon * sin(tilt) - cos(2.0 * horizon - tilt));
}

// The light that arrives through a slice, and the light that would with nothing in the way.
vec2 integrate_slice(Centre centre, vec3 normal, float angle, float offset) {
  vec2 direction = vec2(cos(angle), sin(angle));
  vec3 along = (direction.x * pass.camera.step_right + direction.y * pass.camera.step_down) / pass.camera.pixel_size;
  along = normalize(along - centre.to_eye * dot(along, centre.to_eye));
  vec2 normal_in_slice = vec2(max(dot(normal, centre.to_eye), 1e-3), dot(normal, along));
  float tilt = angle_of(normal_in_slice);

  float ahead = acos(min(find_horizon(centre, direction, offset, -sin(tilt)), 1.0));
  float behind = -acos(min(find_horizon(centre, -direction, offset, sin(tilt)), 1.0));
  float arriving = arc_integral(ahead, tilt) + arc_integral(behind, tilt);
  return length(normal_in_slice) * vec2(arriving, cos(tilt) + tilt * sin(tilt));
}

// Every value occurs once in each 4 x 4 tile, which the blurs then average away.
vec2 tile_noise(ivec2 texel) {
  ivec2 cell = texel & 3;
  vec2 ranks = vec2(((cell.x + cell.y) & 3) * 4 + cell.x, ((cell.y - cell.x) & 3) * 4 + cell.y);
  uint frame = pass.camera.noise_index;
  return fract(ranks / 16.0 + vec2(golden_sequence(frame), (frame % 64) * 0.41421356));
}

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  if (!is_inside(texel, pass.depth.size)) return;
  float depth = fetch(pass.depth.image, texel).x;
  if (depth == 0.0) {
    store(pass.target, texel, vec4(1.0, 0.0, 0.0, 0.0));
    return;
  }

  ivec2 pixel = texel * int(pass.depth.stride);
  Surface surface = unpack_surface(fetch_uint(pass.surface, pixel));
  float texel_size = pass.camera.pixel_size * pass.depth.stride * spread_at(pass.camera, depth);
  float height = pass.depth.size.y;
  float reach = min(pass.radius > 0.0 ? pass.radius / texel_size : automatic_reach * height, longest_reach * height);
  Centre centre = Centre(texel, position_at(pass.camera, pixel, depth), -ray_through(pass.camera, pixel),
                         surface.face_normal, reach * texel_size, reach);

  vec2 noise = tile_noise(texel);
  vec2 light = vec2(0.0);
  [[unroll]] for (int slice = 0; slice < slice_count; ++slice) {
    float offset = fract(noise.y + float(slice) / slice_count);
    light += integrate_slice(centre, surface.normal, (slice + noise.x) * (pi / slice_count), offset);
  }
  store(pass.target, texel, vec4(pow(clamp(light.x / light.y, 1e-3, 1.0), pass.strength), depth, 0.0, 0.0));
}
