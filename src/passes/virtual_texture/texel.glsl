// The 64 bits that a page keeps of a paint:
//   colours  the colour's square root, and roughness
//   reliefs  tilt along the ground's two tangents, occlusion, and sparkle
// Height is not kept.
#ifndef RUSHLIGHT_VIRTUAL_TEXTURE_TEXEL_GLSL
#define RUSHLIGHT_VIRTUAL_TEXTURE_TEXEL_GLSL

#include "passes/terrain_layers/paint.glsl"

// No tilt is exactly a code.
const float level_code = 127.0 / 255.0;

mat2x3 ground_tangents(vec3 normal) {
  vec3 along_x = renormalise_or(vec3(normal.y, -normal.x, 0.0), vec3(1.0, 0.0, 0.0));
  return mat2x3(along_x, cross(along_x, normal));
}

mat2x4 pack_paint(Paint paint, vec3 normal) {
  vec2 tilt = paint.tilt * ground_tangents(normal);
  return mat2x4(sqrt(saturate(paint.colour)), paint.roughness,  //
                (tilt + 1.0) * level_code, paint.occlusion, paint.sparkle);
}

Paint unpack_paint(mat2x4 texel, vec3 normal) {
  vec3 tilt = ground_tangents(normal) * (texel[1].xy / level_code - 1.0);
  return Paint(texel[0].rgb * texel[0].rgb, texel[0].a, tilt, texel[1].z, 0.5, texel[1].w);
}

#endif
