#version 460
// Morphs, then skins, one vertex a thread.

#include "graph/lists.glsl"
#include "passes/common/math.glsl"
#include "passes/geometry/deform.h"

PARAMETERS(Deform);
layout(local_size_x = deform_group_size) in;

const uint bitangent_flip = 1u << 31;

mat3x4 blended_joints(DeformJob job, uint vertex) {
  mat3x4 rows = mat3x4(0.0);
  for (uint i = 0; i < job.influences_per_vertex; ++i) {
    InfluenceData influence = job.influences.at[vertex * job.influences_per_vertex + i];
    rows += pass.joints.at[job.first_joint + influence.joint] * influence.weight;
  }
  return rows;
}

void main() {
  if (list_group() >= pass.group_count) return;
  uvec2 group = pass.groups.at[list_group()];
  DeformJob job = pass.jobs.at[group.x];
  uint vertex = group.y + gl_LocalInvocationIndex;
  if (vertex >= job.vertex_count) return;

  Vertex rest = job.rest_vertices.at[vertex];
  uint rest_tangent = is_bound(job.rest_tangents) ? job.rest_tangents.at[vertex] : 0;
  vec3 position = rest.position;
  vec3 normal = unpack_direction(rest.normal, 16);
  vec3 tangent = unpack_direction(rest_tangent, 15);

  for (uint i = 0; i < job.morph_count; ++i) {
    MorphWeight morph = pass.morphs.at[job.first_morph + i];
    MorphOffset offset = job.morph_offsets.at[morph.target * job.vertex_count + vertex];
    position += offset.position * morph.weight;
    normal += offset.normal * morph.weight;
    tangent += offset.tangent * morph.weight;
  }

  if (job.influences_per_vertex > 0) {
    mat3x4 rows = blended_joints(job, vertex);
    mat3 axes = transpose(mat3(rows));
    position = vec4(position, 1.0) * rows;
    normal = cofactors(axes) * normal;
    tangent = axes * tangent;
  }

  Vertex posed = Vertex(position, pack_direction(normalise_or(normal, vec3(0.0, 1.0, 0.0)), 16));
  job.previous_vertices.at[vertex] = job.is_first_pose != 0 ? posed : job.vertices.at[vertex];
  job.vertices.at[vertex] = posed;
  if (is_bound(job.rest_tangents)) {
    uint direction = pack_direction(normalise_or(tangent, vec3(1.0, 0.0, 0.0)), 15);
    job.tangents.at[vertex] = direction | (rest_tangent & bitangent_flip);
  }
}
