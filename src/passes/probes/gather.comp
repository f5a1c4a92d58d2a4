#version 460
// Looks up the bounced light in the probe volumes, for one pixel in each square.

#include "passes/material/surface.glsl"
#include "passes/probes/gathered.glsl"
#include "passes/probes/update.h"

PARAMETERS(GatherVolumes);
PIXEL_SHADER;

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  if (!is_inside(texel, pass.size)) return;
  ivec2 pixel = texel * int(pass.stride);
  float depth = fetch(pass.depth, pixel).x;
  if (depth == 0.0) {
    store(pass.light, texel, vec4(0.0));
    store(pass.fractions, texel, vec4(0.0));
    return;
  }
  Surface surface = unpack_surface(fetch_uint(pass.surface, pixel));
  vec3 position = position_at(pass.camera, pixel, depth);
  VolumeLight light = volume_light(pass.probes, position, surface.face_normal, surface.normal);
  store(pass.light, texel, vec4(light.irradiance, depth));
  store(pass.fractions, texel, vec4(facing_of(pass.camera, surface.normal), light.sky, light.coverage));
}
