#version 460
// One buffer's exact values, with coverage in alpha.

#include "passes/common/noise.glsl"
#include "passes/debug/debug.h"
#include "passes/material/surface.glsl"
#include "passes/ssao/upsample.glsl"
#include "passes/visibility/cluster.glsl"

PARAMETERS(ReadBuffer);
PIXEL_SHADER;

vec3 value_at(ivec2 pixel, float depth) {
  Surface surface = unpack_surface(fetch_uint(pass.surface, pixel));
  uint id = uint(pass.visibility.at[pixel.y * pass.size.x + pixel.x]);
  Cluster cluster = pass.drawn.clusters.at[cluster_in(id)];
  uint meshlet_name = hash(cluster.instance) + cluster.first_triangle;
  switch (pass.mode) {
    case view_albedo:
      return surface.base_colour;
    case view_normal:
      return surface.normal;
    case view_depth:
      return vec3(depth);
    case view_roughness:
      return vec3(surface.roughness);
    case view_metallic:
      return vec3(surface.metallic);
    case view_ao:
      return vec3(min(surface.occlusion, visibility_at(pass.occlusion, pixel, depth)));
    case view_motion:
      return vec3(fetch(pass.motion, pixel).xy, 0.0);
    case view_emission:
      return surface.emits ? fetch(pass.light, pixel).rgb : vec3(0.0);
    case view_diffuse_light:
      return fetch(pass.light, pixel).rgb;
    case view_object_id:
      return vec3(pass.drawn.scene.instances.at[cluster.instance].object_id);
    case view_lod:
      return vec3(lod_of(cluster));
    case view_meshlets:
      return unpackUnorm4x8(hash(meshlet_name)).rgb;
    default:
      return unpackUnorm4x8(hash(meshlet_name + triangle_in(id))).rgb;
  }
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!is_inside(pixel, pass.size)) return;
  float depth = fetch(pass.depth, pixel).x;
  store(pass.target, pixel, depth > 0.0 ? vec4(value_at(pixel, depth), 1.0) : vec4(0.0));
}
