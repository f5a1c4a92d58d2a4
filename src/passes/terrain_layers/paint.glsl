// What layers and decals leave at one place, and how one covers another.
#ifndef RUSHLIGHT_TERRAIN_LAYERS_PAINT_GLSL
#define RUSHLIGHT_TERRAIN_LAYERS_PAINT_GLSL

#include "graph/images.glsl"
#include "passes/material/bumps.glsl"
#include "passes/terrain_layers/lattice.glsl"
#include "passes/terrain_layers/terrain_layers.h"

layout(constant_id = paint_features_id) const uint paint_features = 0;

bool paints(uint feature) {
  return (paint_features & feature) != 0;
}

// The piece of ground that a pixel or a page's texel covers.
struct Plot {
  ivec3 ticks;   // From the terrain's corner.
  mat2x3 moves;  // How the position changes with a step right and a step down, in metres.
  vec3 normal;
  float footprint;  // The size of the finest detail that it can show, in metres.
};

// The length and the width of the ellipse that a plot covers, seen from above.
vec2 ellipse_on_map(mat2x3 moves) {
  // The sum and the difference of the singular values, in either order.
  float turning = length(vec2(moves[0].x + moves[1].z, moves[0].z - moves[1].x));
  float mirroring = length(vec2(moves[0].x - moves[1].z, moves[0].z + moves[1].x));
  return 0.5 * vec2(turning + mirroring, abs(turning - mirroring));
}

struct Paint {
  vec3 colour;
  float roughness;
  vec3 tilt;  // The part of the unit shading normal that lies across the ground's.
  float occlusion;
  float height;
  float sparkle;
};

const Paint no_paint = Paint(vec3(0.0), 0.0, vec3(0.0), 0.0, 0.0, 0.0);
const Paint bare_ground = Paint(vec3(0.5), 1.0, vec3(0.0), 1.0, 0.5, 0.0);

Paint mixed(Paint under, Paint over, float share) {
  return Paint(mix(under.colour, over.colour, share), mix(under.roughness, over.roughness, share),
               mix(under.tilt, over.tilt, share), mix(under.occlusion, over.occlusion, share),
               mix(under.height, over.height, share), mix(under.sparkle, over.sparkle, share));
}

// Where a material's maps are read.
struct Lookup {
  vec2 uv;
  mat2 uv_moves;
  mat2x3 axes;  // The directions in which u and v grow.
};

vec4 map_texel(Texture map, Lookup at, vec4 with_no_map) {
  if (!exists(map)) return with_no_map;
  if (!paints(paints_into_pages)) return textureGrad(VARYING_SAMPLER(map), at.uv, at.uv_moves[0], at.uv_moves[1]);
  // A page needs no anisotropy: its texels are long only down a cliff, where pixels ask for a finer level to make up.
  vec2 size = vec2(textureSize(VARYING_SAMPLER(map), 0));
  return textureLod(VARYING_SAMPLER(map), at.uv,
                    log2(max(length(at.uv_moves[0] * size), length(at.uv_moves[1] * size))));
}

Paint paint_from(TerrainMaterialData material, Lookup at, vec3 normal, out float alpha) {
  vec4 colour = map_texel(material.colour_map, at, vec4(1.0));
  vec2 finish = saturate(map_texel(material.occlusion_roughness_map, at, vec4(1.0)).rg);
  vec4 bump_texel = map_texel(material.normal_map, at, vec4(0.5, 0.5, 1.0, 0.0));
  vec3 bump = normalise_or(decode_bump(bump_texel.xyz, material.normal_scale), vec3(0.0, 0.0, 1.0));
  vec3 tilt = at.axes * vec2(bump.x, -bump.y);
  alpha = saturate(colour.a);
  return Paint(colour.rgb * material.tint, roughened(finish.y * material.roughness, bump_texel.a, material.bump_weight),
               tilt - normal * dot(normal, tilt), mix(1.0, finish.x, material.occlusion_strength),
               saturate(map_texel(material.height_map, at, vec4(0.5)).r), material.sparkle);
}

bool is_partial(float cover) {
  return cover > 0.0 && cover < 1.0;
}

// Turns partial cover into none below `threshold` and full above it. It is unchanged at a softness of 1.
float sharpened(float cover, float threshold, float softness) {
  return saturate((cover - threshold * (1.0 - softness)) / softness);
}

float ragged(float cover, Border border, Plot plot, float ticks_per_metre, uint seed) {
  const float most_ragged = 0.85;
  if (!is_partial(cover) || border.raggedness == 0.0) return cover;
  float size = border.ragged_size * ticks_per_metre;
  float noise = fractal_noise(plot.ticks.xz, size, plot.footprint * ticks_per_metre, 7, 0.62, seed).x;
  float amount = most_ragged * border.raggedness * visibility_of(border.ragged_size / plot.footprint);
  return sharpened(cover, saturate(0.5 + noise), 1.0 - amount);
}

// The share that `over` takes: its high parts come first. `map_size` is the metres that its maps cover. From afar their
// heights blur to a mean, and the border softens by as much as they would have spread it.
float share_by_height(float cover, Paint under, Paint over, Border border, float map_size, Plot plot) {
  float blurred = smoothstep(1.0 / 128.0, 1.0 / 8.0, plot.footprint / map_size);
  float softness = mix(max(border.softness, 0.01), 1.0, 0.5 * blurred);
  return sharpened(cover, 0.5 + 0.5 * (under.height - over.height), softness);
}

#endif
