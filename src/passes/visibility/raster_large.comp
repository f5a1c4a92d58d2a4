#version 460
// Rasterises the large triangles. A team of threads draws one part of one, a block of pixels at a step.

#include "passes/visibility/triangle.glsl"

PARAMETERS(RasterLarge);
layout(local_size_x = large_team_size * teams_in_large_group) in;

#include "passes/visibility/fragment.glsl"

// An atlas lies in memory in upright blocks, and the visibility buffer in rows.
const int team_size = int(cutouts ? large_team_size * teams_in_large_group : large_team_size);
const int block_width = depth_only && !cutouts ? 4 : 8;
const ivec2 block = ivec2(block_width, team_size / block_width);

void draw_tile(Triangle triangle, DepthPlane plane, Cutout cutout, ivec2 first, ivec2 last) {
  Edges edges = edges_from(triangle, first);
  if (!may_cover(edges, last - first)) return;

  ivec2 start = first + ivec2(gl_LocalInvocationIndex, gl_LocalInvocationIndex / block_width) % block;
  ivec3 row = values_at(edges, start - first);
  vec2 row_offset = vec2(centre_of(start) - plane.origin);
  [[dont_unroll]] for (int y = start.y; y <= last.y; y += block.y) {
    ivec3 values = row;
    vec2 offset = row_offset;
    [[dont_unroll]] for (int x = start.x; x <= last.x; x += block.x) {
      if (covers(values)) write_fragment(ivec2(x, y), z_at(plane, offset), triangle.id, cutout);
      values += block.x * edges.per_x;
      offset.x += block.x * subpixels;
    }
    row += block.y * edges.per_y;
    row_offset.y += block.y * subpixels;
  }
}

void main() {
  uint index = (list_group() * gl_WorkGroupSize.x + gl_LocalInvocationIndex) / team_size;
  if (index >= length_of(pass.jobs.header)) return;
  uint job = pass.jobs.items.at[index];
  Triangle triangle = pass.large_triangles.at[triangle_of_job(job)];
  Rectangle part = part_of(rectangle_of(triangle), job);

  DepthPlane plane = depth_plane_of(triangle);
  Cutout cutout;
  if (cutouts) cutout = cutout_of(pass.canvas, triangle.id);
  for (int y = part.first.y; y <= part.last.y; y += tile_side) {
    for (int x = part.first.x; x <= part.last.x; x += tile_side) {
      draw_tile(triangle, plane, cutout, ivec2(x, y), min(ivec2(x, y) + tile_side - 1, part.last));
    }
  }
}
