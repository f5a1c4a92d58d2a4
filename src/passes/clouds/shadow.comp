#version 460
// Draws the clouds' shadow map: each thread follows one ray of light down through all the slices.

#include "passes/clouds/field.glsl"
#include "passes/clouds/shadow.glsl"

PARAMETERS(DrawCloudShadow);
PIXEL_SHADER;

const uint steps_in_slice = 2;
// Steps are long, so edges are widened to hide them.
const float blur = 0.12;

void main() {
  ivec2 column = ivec2(gl_GlobalInvocationID.xy);
  CloudShadowData shadow = pass.shadow;
  vec2 offset = offset_of_column(2.0 * uv_of(column, cloud_shadow_size.xy) - 1.0) * shadow.half_extent;
  vec2 ends = ends_of_column(shadow, offset.y);
  float stride = (ends.x - ends.y) / ((cloud_shadow_size.z - 1) * steps_in_slice);
  vec3 position = shadow.right * offset.x + shadow.up * offset.y + shadow.to_light * (ends.x - 0.5 * stride);

  float depth = 0.0;
  store(pass.map, ivec3(column, 0), vec4(1.0));
  for (uint slice = 1; slice < cloud_shadow_size.z; ++slice) {
    [[unroll]] for (uint i = 0; i < steps_in_slice; ++i) {
      depth += stride * rough_extinction(pass.field, column_at(pass.field, position), position, blur);
      position -= shadow.to_light * stride;
    }
    // Most light that a cloud's edge scatters goes on nearly straight, so shadows are lighter than the depth says.
    store(pass.map, ivec3(column, slice), vec4(exp(-0.4 * depth), 1.0 / (1.0 + depth_squeeze * depth), 0.0, 0.0));
  }
}
