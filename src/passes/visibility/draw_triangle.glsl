// How a workgroup draws triangles, in three steps with barriers between them: it shares their vertices, sorts them by
// size, and draws the small ones. Most are culled and the rest differ in size, so a thread that drew its own triangle
// would mostly wait for its neighbours.
//
// Include it after PARAMETERS, a `shared_vertex_count`, a `shared_triangle_count` and a `may_clip`, and define the
// three functions below.
#ifndef RUSHLIGHT_VISIBILITY_DRAW_TRIANGLE_GLSL
#define RUSHLIGHT_VISIBILITY_DRAW_TRIANGLE_GLSL

#include "passes/visibility/fragment.glsl"
#include "passes/visibility/queue_large.glsl"

// The view that a shared vertex is in. Only its rectangle is read.
RasterView view_at(uint vertex);
// Asked only for the rare triangle that must be clipped. Less shared memory lets more workgroups run at once.
vec4 clip_at(uint vertex);
// The id of a triangle, from one of its shared vertices and its number in its meshlet.
uint id_at(uint vertex, uint triangle);

// The most pixels in the rectangle of a triangle that one thread draws, and that a team does. A cutout's pixels each
// wait for a texture, so a long run of them would hold up the whole pass.
const int thread_area = 16;
const int team_area = hybrid || cutouts ? 64 : 256;
// A team steps by a block of this size, whose writes land in one or two sectors of memory.
const ivec2 team_block = ivec2(2, 2);
const uint team_size = team_block.x * team_block.y;

// In place of a snapped x.
const int unsnapped = 0x7fffffff;

shared ivec2 snapped_positions[shared_vertex_count];
shared float depths[shared_vertex_count];

// A byte for each clockwise corner, then the triangle's number. Teams' are listed from the start and threads' from the
// end.
shared uint sorted_triangles[shared_triangle_count];
shared uint team_triangle_count;
shared uint thread_triangle_count;

void empty_sorted_triangles() {
  if (gl_LocalInvocationIndex != 0) return;
  team_triangle_count = 0;
  thread_triangle_count = 0;
}

void share_vertex(uint slot, vec4 clip, RasterView view) {
  depths[slot] = clip.z / clip.w;
  snapped_positions[slot] = needs_clipping(clip, vec2(view.size)) ? ivec2(unsnapped) : snap(clip, view);
}

vec3 depths_of(uvec3 corners) {
  return vec3(depths[corners.x], depths[corners.y], depths[corners.z]);
}

void sort_triangle(uvec3 corners, uint number, uint instance_flags) {
  RasterView view = view_at(corners.x);
  ivec2 a = snapped_positions[corners.x];
  ivec2 b = snapped_positions[corners.y];
  ivec2 c = snapped_positions[corners.z];
  if (max(a.x, max(b.x, c.x)) == unsnapped) {
    if (!may_clip) return;
    mat3x4 clips = mat3x4(clip_at(corners.x), clip_at(corners.y), clip_at(corners.z));
    queue_clipped(clips, id_at(corners.x, number), instance_flags, view);
    return;
  }

  Rectangle pixels = pixels_round(a, b, c, view);
  if (is_empty(pixels)) return;
  ivec2 size = pixels.last - pixels.first + 1;
  if (!is_narrow(a, b, c) || size.x * size.y > team_area) {
    queue_snapped(a, b, c, depths_of(corners), id_at(corners.x, number), instance_flags, view);
    return;
  }

  int area = narrow_cross(b - a, c - a);
  if (area == 0 || is_culled_face(instance_flags, area < 0)) return;
  if (area < 0) corners = corners.xzy;
  uint place = size.x * size.y > thread_area ? atomicAdd(team_triangle_count, 1)
                                             : shared_triangle_count - 1 - atomicAdd(thread_triangle_count, 1);
  sorted_triangles[place] = corners.x | corners.y << 8 | corners.z << 16 | number << 24;
}

// Draws the pixel at `in_block` of each block.
void draw_sorted(uint sorted, ivec2 block, ivec2 in_block) {
  uvec3 corners = uvec3(sorted, sorted >> 8, sorted >> 16) & 0xffu;
  ivec2 points[3] = ivec2[](snapped_positions[corners.x], snapped_positions[corners.y], snapped_positions[corners.z]);
  Rectangle pixels = pixels_round(points[0], points[1], points[2], view_at(corners.x));
  ivec2 start = pixels.first + in_block;
  NarrowTriangle triangle = narrow_triangle(points, depths_of(corners), start);
  uint id = id_at(corners.x, sorted >> 24);
  Cutout cutout;
  if (cutouts) cutout = cutout_of(pass.canvas, id);

  vec3 per_block = triangle.per_x * block.x;
  vec3 per_row = triangle.per_y * block.y;
  vec3 row = triangle.at_start;
  [[dont_unroll]] for (int y = start.y; y <= pixels.last.y; y += block.y) {
    vec3 values = row;
    [[dont_unroll]] for (int x = start.x; x <= pixels.last.x; x += block.x) {
      if (covers(floatBitsToInt(values))) write_fragment(ivec2(x, y), z_at(triangle, values), id, cutout);
      values += per_block;
    }
    row += per_row;
  }
}

void draw_sorted_triangles() {
  uint team_jobs = team_triangle_count * team_size;
  uint all_jobs = team_jobs + thread_triangle_count;
  for (uint job = gl_LocalInvocationIndex; job < all_jobs; job += gl_WorkGroupSize.x) {
    bool in_team = job < team_jobs;
    uint place = in_team ? job / team_size : shared_triangle_count - 1 - (job - team_jobs);
    ivec2 block = in_team ? team_block : ivec2(1);
    draw_sorted(sorted_triangles[place], block, ivec2(job, job / team_block.x) & (block - 1));
  }
}

#endif
