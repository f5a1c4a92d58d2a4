#version 460
// Poses and rasterises the animals. A workgroup draws one detailed animal, meshlet after meshlet, or many coarse ones
// at once. Its threads pose the animals, then share out their vertices, and then their triangles.

#include "passes/swarm/animals.glsl"
#include "passes/swarm/draw.h"
#include "passes/visibility/triangle.glsl"

PARAMETERS(RasterAnimals);
layout(local_size_x = swarm_group_vertices) in;

const uint shared_vertex_count = swarm_group_vertices;
const uint shared_triangle_count = swarm_group_triangles;
// Without the code for clipping, a fifth more threads fit on the GPU.
layout(constant_id = swarm_clips_constant) const bool may_clip = true;
#include "passes/visibility/draw_triangle.glsl"

shared mat4 clip_from_animal[swarm_group_animals];
shared float frames[swarm_group_animals];
shared uvec4 rectangles[swarm_group_animals];  // Of their views.

uint first_slot;      // Of the workgroup's animals, in their list.
MeshletData meshlet;  // The one that is being drawn.

// Only its rectangle is set, which is all that drawing needs.
RasterView view_of_member(uint member) {
  RasterView view;
  view.origin = rectangles[member].xy;
  view.size = rectangles[member].zw;
  return view;
}

void pose_member(uint member, uint item, uint spans) {
  uint index = bitfieldExtract(item, 0, swarm_view_shift);
  RasterView view = pass.canvas.views.at[pass.first_view + (item >> swarm_view_shift)];
  AnimalPose pose = pose_of(pass.swarm, pass.swarm.animals.at[index], index, 0.0);
  mat4 world_from_animal = mat4(pose.axes);
  world_from_animal[3].xyz = pose.origin;
  clip_from_animal[member] = view.clip_from_world * world_from_animal;
  frames[member] = frame_at(pose.phase, spans);
  rectangles[member] = uvec4(view.origin, view.size);
}

// Counts are small enough for floats, which divide far faster than integers.
uint quotient(uint number, uint divisor) {
  return uint((float(number) + 0.5) / float(divisor));
}

RasterView view_at(uint vertex) {
  return view_of_member(quotient(vertex, meshlet.vertex_count));
}

uint id_at(uint vertex, uint triangle) {
  uint slot = first_slot + quotient(vertex, meshlet.vertex_count);
  uint in_lod = meshlet.first_triangle + triangle - pass.first_triangle;
  return swarm_id_bit | pass.lod << swarm_lod_shift | slot << triangle_bits_of(pass.lod) | in_lod;
}

vec4 clip_at(uint slot) {
  Geometry geometry = pass.swarm.geometry.at[0];
  uint member = quotient(slot, meshlet.vertex_count);
  uint vertex = geometry.meshlet_vertices.at[meshlet.first_vertex + slot - member * meshlet.vertex_count];
  uint from = uint(frames[member]) * geometry.vertex_count + vertex;
  vec3 point = mix(geometry.vertices.at[from].position, geometry.vertices.at[from + geometry.vertex_count].position,
                   fract(frames[member]));
  return project(clip_from_animal[member], point);
}

void sort_triangles(Geometry geometry, uint members) {
  for (uint job = gl_LocalInvocationIndex; job < members * meshlet.triangle_count; job += gl_WorkGroupSize.x) {
    uint member = quotient(job, meshlet.triangle_count);
    uint triangle = job - member * meshlet.triangle_count;
    uvec3 corners = corners_of(geometry, meshlet.first_triangle + triangle) + member * meshlet.vertex_count;
    sort_triangle(corners, triangle, pass.flags);
  }
}

void main() {
  first_slot = list_group() * pass.animals_per_group;
  if (first_slot >= length_of(pass.queue.header)) return;
  uint members = min(length_of(pass.queue.header) - first_slot, pass.animals_per_group);
  Geometry geometry = pass.swarm.geometry.at[0];
  uint thread = gl_LocalInvocationIndex;
  if (thread < members) pose_member(thread, pass.queue.items.at[first_slot + thread], geometry.baked_spans);

  LodData lod = geometry.lods.at[pass.lod];
  for (uint i = 0; i < lod.meshlet_count; ++i) {
    meshlet = geometry.meshlets.at[lod.first_meshlet + i];
    barrier();
    empty_sorted_triangles();
    if (thread < members * meshlet.vertex_count) share_vertex(thread, clip_at(thread), view_at(thread));
    barrier();
    sort_triangles(geometry, members);
    barrier();
    draw_sorted_triangles();
  }
}
