// Follows a ray through the pyramid, in steps as large as its empty cells (Uludag 2014, "Hi-Z Screen-Space Cone-Traced
// Reflections"). Include it after PARAMETERS.
#ifndef RUSHLIGHT_SSR_MARCH_GLSL
#define RUSHLIGHT_SSR_MARCH_GLSL

#include "graph/images.glsl"
#include "passes/material/surface.glsl"
#include "passes/ssr/bounds.glsl"

// Half-size texels, and nearness.
vec3 on_screen(vec3 position) {
  return vec3(0.5 * pixel_of(pass.camera, position) + 0.5,
              nearness_of(pass.camera, dot(position, pass.camera.forward)));
}

// Long enough to leave the scene, but stopping short of the camera.
float ray_length(float depth, vec3 direction) {
  if (pass.camera.orthographic != 0) return pass.scene_depth + pass.camera.pixel_size * length(vec2(pass.camera.size));
  return depth / max(-dot(direction, pass.camera.forward) / 0.98, 0.002);
}

// Rays pass through the backs of surfaces. That also keeps them from hitting the one they leave.
bool faces(ivec2 texel, vec3 direction) {
  return dot(unpack_surface(fetch_uint(pass.surface, 2 * texel)).face_normal, direction) < 0.0;
}

// Returns 1 for a hit and 0 for a miss. Hits that took nearly all the steps fade, so that the limit draws no edge.
float march(vec3 origin, vec3 direction, out ivec2 cell) {
  vec3 start = on_screen(origin);
  vec3 span = on_screen(origin + direction * ray_length(dot(origin, pass.camera.forward), direction)) - start;
  vec2 onwards = step(0.0, span.xy);
  vec2 per_texel = (2.0 * onwards - 1.0) / max(abs(span.xy), 1e-6);
  // It carries a point on a cell's edge into the cell that the ray enters.
  vec2 nudge = (2.0 * onwards - 1.0) * 0.004;

  float along = 0.0;
  uint level = 0;
  for (uint steps = pass.most_steps; steps > 0 && along < 1.0; --steps) {
    vec3 entry = start + span * along;
    ivec2 texel = ivec2(floor(entry.xy + nudge));
    if (!is_inside(texel, pass.size)) break;
    cell = texel >> level;
    ivec2 edges = cell + ivec2(onwards);
    vec2 exits = (vec2(edges << level) - start.xy) * per_texel;
    float exit = min(min(exits.x, exits.y), 1.0);
    float exit_nearness = start.z + span.z * exit;

    vec2 slab = fetch(pass.bounds, place_in_pyramid(cell, level, pass.base_size)).xy;
    bool touches = min(entry.z, exit_nearness) <= slab.x && max(entry.z, exit_nearness) >= slab.y;
    if (touches && level > 0) {
      if (entry.z > slab.x) along = (slab.x - start.z) / span.z;
      --level;
    } else if (touches && faces(cell, direction)) {
      return saturate(8.0 * steps / pass.most_steps);
    } else {
      along = exit;
      bool leaves_parent = (exits.x < exits.y ? edges.x : edges.y) % 2 == 0;
      if (leaves_parent && level < ssr_top_level) ++level;
    }
  }
  return 0.0;
}

#endif
