#version 460
// Aerial perspective: each thread follows one ray through all the slices.

#include "graph/volumes.glsl"
#include "passes/camera/camera.glsl"
#include "passes/common/colour.glsl"
#include "passes/sky/air.glsl"
#include "passes/sky/haze.h"

PARAMETERS(GatherHaze);
PIXEL_SHADER;

void main() {
  ivec2 column = ivec2(gl_GlobalInvocationID.xy);
  vec2 pixel = uv_of(column, haze_size.xy) * vec2(pass.camera.size) - 0.5 - pass.camera.jitter;
  vec3 ray = ray_through(pass.camera, pixel);
  vec3 start = position_at(pass.camera, pixel, 0.0);
  float span = pass.farthest / dot(ray, pass.camera.forward);

  vec3 radiance = vec3(0.0);
  vec3 transmittance = vec3(1.0);
  float green_depth = 0.0;
  store(pass.haze, ivec3(column, 0), vec4(0.0));
  for (uint slice = 1; slice < haze_size.z; ++slice) {
    vec2 stride = widening_step(slice - 1, haze_size.z - 1, span);
    vec3 position = start + ray * stride.x;
    vec3 point = point_at_height(pass.atmosphere.height) + position / 1000.0;
    float stretch = pass.thickening * stride.y / 1000.0;
    Medium medium = medium_at(pass.atmosphere.air, height_of(point));
    Glow glow = air_glow(pass.atmosphere, medium, point, ray);
    radiance += (glow.direct + glow.diffuse) * cross_air(transmittance, medium.extinction, stretch);
    green_depth += medium.extinction.g * stretch;
    store(pass.haze, ivec3(column, slice), vec4(limited(radiance, largest_half), min(green_depth, 100.0)));
  }
}
