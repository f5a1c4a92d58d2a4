// The one place that says where a vertex is, where it was, and what bounds it. Culling, both rasterisers and the
// material pass all ask here.
#ifndef RUSHLIGHT_GEOMETRY_VERTEX_GLSL
#define RUSHLIGHT_GEOMETRY_VERTEX_GLSL

#include "passes/common/math.glsl"
#include "passes/geometry/geometry.h"

layout(constant_id = vertex_features_id) const uint vertex_features = 0;

// An instance, seen from the camera.
struct Placed {
  Instance instance;
  Geometry geometry;
  vec3 origin;
  bool moved;  // Since the view's last frame.
};

bool has(Placed placed, uint flags) {
  return (placed.instance.flags & flags) != 0;
}

vec3 last_column(mat3x4 rows) {
  return vec3(rows[0].w, rows[1].w, rows[2].w);
}

Placed place(SceneData scene, uint index) {
  Instance instance = scene.instances.at[index];
  precise vec3 origin = (last_column(instance.rows) - scene.camera_high) + (instance.origin_low - scene.camera_low);
  return Placed(instance, instance.geometry.at[0], origin, instance.moved_at > scene.last_revision);
}

mat3 axes_of(Placed placed) {
  return transpose(mat3(placed.instance.rows));
}

// `precise` here and below makes every shader find the same position, so that no crack opens between their triangles.
vec3 world_from_mesh(Placed placed, vec3 point) {
  mat3 axes = axes_of(placed);
  precise vec3 position = fma(axes[0], point.xxx, fma(axes[1], point.yyy, fma(axes[2], point.zzz, placed.origin)));
  return position;
}

vec3 position_now(Placed placed, uint vertex) {
  return world_from_mesh(placed, placed.geometry.vertices.at[vertex].position);
}

// Only if it `moved`.
vec3 position_before(Placed placed, uint vertex) {
  vec3 point = placed.geometry.previous_vertices.at[vertex].position;
  return vec4(point, 1.0) * placed.instance.previous_rows + placed.origin;
}

vec4 sphere_of(Placed placed) {
  return placed.instance.sphere + vec4(placed.origin, 0.0);
}

vec4 sphere_of(Placed placed, MeshletData meshlet) {
  if (has(placed, instance_deformed)) return sphere_of(placed);
  return vec4(world_from_mesh(placed, meshlet.sphere.xyz), meshlet.sphere.w * placed.instance.stretch);
}

vec4 project(mat4 clip_from_world, vec3 point) {
  precise vec4 clip = fma(clip_from_world[2], point.zzzz, clip_from_world[3]);
  clip = fma(clip_from_world[0], point.xxxx, fma(clip_from_world[1], point.yyyy, clip));
  return clip;
}

// Points and lines are quads that reach this many pixels from their middle.
const float point_radius = 1.5;
const float line_radius = 0.75;

vec4 spread_quad(Placed placed, uint vertex, vec4 clip, mat4 clip_from_world, vec2 view_size) {
  float side = (vertex & 1) == 0 ? -1.0 : 1.0;
  float end = (vertex & 2) == 0 ? -1.0 : 1.0;
  vec2 offset = vec2(side, end) * point_radius;
  if (has(placed, instance_is_lines)) {
    vec4 other = project(clip_from_world, position_now(placed, vertex ^ 2));
    // The line's direction on the screen. This form holds even when an end is behind the camera.
    vec2 along = (clip.xy * other.w - other.xy * clip.w) * view_size * end;
    offset = normalise_or(vec3(-along.y, along.x, 0.0), vec3(0.0)).xy * side * line_radius;
  }
  return clip + vec4(offset * 2.0 / view_size * clip.w, 0.0, 0.0);
}

vec4 clip_position(Placed placed, uint vertex, mat4 clip_from_world, vec2 view_size) {
  vec4 clip = project(clip_from_world, position_now(placed, vertex));
  if (!has(placed, instance_is_points | instance_is_lines)) return clip;
  return spread_quad(placed, vertex, clip, clip_from_world, view_size);
}

#endif
