// The one place that says where a vertex is, where it was, and what bounds it. Culling, both rasterisers and the
// material pass all ask here.
#ifndef RUSHLIGHT_GEOMETRY_VERTEX_GLSL
#define RUSHLIGHT_GEOMETRY_VERTEX_GLSL

#include "passes/common/math.glsl"
#include "passes/geometry/fur.glsl"
#include "passes/geometry/wind.glsl"

layout(constant_id = vertex_features_id) const uint vertex_features = 0;

// An instance, seen from the camera.
struct Placed {
  Instance instance;
  Geometry geometry;
  vec3 origin;
  bool moved;  // Since the view's last frame.
  AirData air;
  float shell;           // Of fur: 0 at the skin, and 1 at the tips.
  Reads(Vertex) frames;  // Of a baked clip. `geometry.vertices` is the one that began last.
  vec3 tint;
};

// One triangle of an instance.
struct Facet {
  Placed placed;
  uvec3 vertices;
  uint lod;
  uint meshlet_name;  // Differs from one meshlet of the scene to the next.
  uint triangle;
};

bool has(Placed placed, uint flags) {
  return (placed.instance.flags & flags) != 0;
}

bool is_terrain(uint instance_flags) {
  return (vertex_features & vertex_terrain) != 0 && (instance_flags & instance_is_terrain) != 0;
}

bool sways(Placed placed) {
  return (vertex_features & vertex_wind) != 0 && has(placed, instance_sways);
}

bool is_furry(Placed placed) {
  return (vertex_features & vertex_fur) != 0 && has(placed, instance_furry);
}

bool is_shell(Placed placed) {
  return (vertex_features & vertex_fur) != 0 && placed.shell > 0.0;
}

bool plays_baked_clip(Placed placed) {
  if ((vertex_features & vertex_swarm) != 0 && has(placed, instance_in_swarm)) return true;
  return (vertex_features & vertex_animation) != 0 && has(placed, instance_baked);
}

// The frame that a baked clip is in, and the fraction of it.
float frame_at(uint phase, uint spans) {
  return float(phase >> 12) * float(spans) / float(1 << 20);
}

float baked_frame(Placed placed, uint ticks) {
  return frame_at(ticks * placed.instance.clip_rate + placed.instance.clip_phase, placed.geometry.baked_spans);
}

Reads(Vertex) baked_vertices(Placed placed, uint frame) {
  const uint vertex_bytes = 16;
  uint offset = min(frame, placed.geometry.baked_spans) * placed.geometry.vertex_count * vertex_bytes;
  return Reads(Vertex)(uint64_t(placed.frames) + offset);
}

vec3 last_column(mat3x4 rows) {
  return vec3(rows[0].w, rows[1].w, rows[2].w);
}

// Here and below, the index may hold a shell of fur.
Instance instance_numbered(SceneData scene, uint index) {
  return scene.instances.at[bitfieldExtract(index, 0, int(shell_shift))];
}

Placed place(SceneData scene, uint index) {
  Instance instance = instance_numbered(scene, index);
  precise vec3 origin = (last_column(instance.rows) - scene.camera_high) + (instance.origin_low - scene.camera_low);
  if (is_terrain(instance.flags)) {
    instance.geometry = scene.terrain;
    origin = vec3(0.0);
  }
  Geometry geometry = instance.geometry.at[0];
  bool moved = instance.moved_at > scene.last_revision;
  Placed placed = Placed(instance, geometry, origin, moved, scene.air, float(index >> shell_shift) / 255.0,
                         geometry.vertices, vec3(1.0));
  if (plays_baked_clip(placed))
    placed.geometry.vertices = baked_vertices(placed, uint(baked_frame(placed, scene.air.ticks)));
  return placed;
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

vec3 point_in_mesh(Placed placed, Reads(Vertex) vertices, uint vertex, uint ticks) {
  if (!plays_baked_clip(placed)) return vertices.at[vertex].position;
  float frame = baked_frame(placed, ticks);
  vec3 from = baked_vertices(placed, uint(frame)).at[vertex].position;
  return mix(from, baked_vertices(placed, uint(frame) + 1).at[vertex].position, fract(frame));
}

vec3 world_normal(Placed placed, vec3 normal) {
  return cofactors(axes_of(placed)) * normal * (has(placed, instance_mirrored) ? -1.0 : 1.0);
}

// What the air does to a vertex that would otherwise be at `position`.
vec3 blown(Placed placed, uint vertex, vec3 position, AirData air, float seconds_ago) {
  vec3 offset = vec3(0.0);
  if (sways(placed)) offset = wind_offset(placed.instance, placed.origin, air, position, seconds_ago);
  if (is_shell(placed)) {
    Reads(MaterialData) material = placed.instance.material;
    vec3 normal = world_normal(placed, unpack_direction(placed.geometry.vertices.at[vertex].normal, 16));
    vec3 lie = axes_of(placed) * material.at[0].fur_lie / length(axes_of(placed)[0]);
    vec3 curl = curl_of(lie, air, position, seconds_ago);
    offset += fur_offset(material, normalise_or(normal, vec3(0.0, 1.0, 0.0)), curl, placed.shell);
  }
  return position + offset;
}

// One column a corner. The loop turns them instead of indexing them, and keeps the wind's long code to one copy.
mat3 blown(Placed placed, uvec3 vertices, mat3 corners, AirData air, float seconds_ago) {
  if (!sways(placed) && !is_shell(placed)) return corners;
  [[dont_unroll]] for (int i = 0; i < 3; ++i) {
    corners = mat3(corners[1], corners[2], blown(placed, vertices.x, corners[0], air, seconds_ago));
    vertices = vertices.yzx;
  }
  return corners;
}

vec3 position_in_calm(Placed placed, uint vertex) {
  return world_from_mesh(placed, point_in_mesh(placed, placed.geometry.vertices, vertex, placed.air.ticks));
}

vec3 position_now(Placed placed, uint vertex) {
  return blown(placed, vertex, position_in_calm(placed, vertex), placed.air, 0.0);
}

mat3 corners_now(Placed placed, uvec3 vertices) {
  mat3 corners;
  [[unroll]] for (int i = 0; i < 3; ++i)
    corners[i] = position_in_calm(placed, vertices[i]);
  return blown(placed, vertices, corners, placed.air, 0.0);
}

bool was_elsewhere(Placed placed) {
  bool is_restless = sways(placed) || is_shell(placed) || plays_baked_clip(placed);
  return placed.moved || (is_restless && placed.air.seconds_back != 0.0);
}

mat3 corners_before(Placed placed, uvec3 vertices) {
  AirData air = air_before(placed.air);
  Reads(Vertex) source = placed.moved ? placed.geometry.previous_vertices : placed.geometry.vertices;
  mat3 corners;
  [[unroll]] for (int i = 0; i < 3; ++i) {
    vec3 point = point_in_mesh(placed, source, vertices[i], air.ticks);
    corners[i] = placed.moved ? vec4(point, 1.0) * placed.instance.previous_rows + placed.origin
                              : world_from_mesh(placed, point);
  }
  return blown(placed, vertices, corners, air, air.seconds_back);
}

// How far the air may take a vertex.
float leeway_of(Placed placed) {
  float leeway = sways(placed) ? wind_reach(placed.instance, placed.air) : 0.0;
  return is_furry(placed) ? leeway + placed.instance.material.at[0].fur_length : leeway;
}

vec4 sphere_of(Placed placed) {
  return placed.instance.sphere + vec4(placed.origin, leeway_of(placed));
}

vec4 sphere_of(Placed placed, MeshletData meshlet) {
  if (has(placed, instance_deformed | instance_baked)) return sphere_of(placed);
  float radius = meshlet.sphere.w * placed.instance.stretch + leeway_of(placed);
  return vec4(world_from_mesh(placed, meshlet.sphere.xyz), radius);
}

// For the lattice that strands stand on: one column a corner.
mat3 fur_roots(Placed placed, uvec3 vertices) {
  Reads(Vertex) rest = placed.geometry.rest_vertices;
  mat3 roots = mat3(rest.at[vertices.x].position, rest.at[vertices.y].position, rest.at[vertices.z].position);
  return roots * (placed.instance.stretch / placed.instance.material.at[0].fur_spacing);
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

// `position` is the vertex's own, now.
vec4 clip_position(Placed placed, uint vertex, vec3 position, mat4 clip_from_world, vec2 view_size) {
  vec4 clip = project(clip_from_world, position);
  if ((vertex_features & vertex_quads) == 0 || !has(placed, instance_is_points | instance_is_lines)) return clip;
  return spread_quad(placed, vertex, clip, clip_from_world, view_size);
}

vec4 clip_position(Placed placed, uint vertex, mat4 clip_from_world, vec2 view_size) {
  return clip_position(placed, vertex, position_now(placed, vertex), clip_from_world, view_size);
}

#endif
