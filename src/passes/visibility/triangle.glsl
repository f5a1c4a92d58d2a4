// Coverage and depth of a snapped triangle: integer edge functions (Pineda 1988) with the top-left rule.
#ifndef RUSHLIGHT_VISIBILITY_TRIANGLE_GLSL
#define RUSHLIGHT_VISIBILITY_TRIANGLE_GLSL

#include "passes/common/math.glsl"
#include "passes/visibility/raster.glsl"

// From one starting pixel, edge functions stay within 32 bits for this many pixels each way.
const int tile_side = 64;

// Positive if `b` turns clockwise from `a` on the screen.
int64_t wide_cross(ivec2 a, ivec2 b) {
  return int64_t(a.x) * b.y - int64_t(a.y) * b.x;
}

// Whether a triangle is small enough for its products to fit in 32 bits.
bool is_narrow(ivec2 a, ivec2 b, ivec2 c) {
  ivec2 extent = max(a, max(b, c)) - min(a, min(b, c));
  return max(extent.x, extent.y) <= tile_side * subpixels;
}

int narrow_cross(ivec2 a, ivec2 b) {
  return a.x * b.y - a.y * b.x;
}

// Both corners are included.
struct Rectangle {
  ivec2 first;
  ivec2 last;
};

// Those of the view whose centres are in the triangle's bounds.
Rectangle pixels_round(ivec2 a, ivec2 b, ivec2 c, RasterView view) {
  ivec2 first = (min(a, min(b, c)) + subpixels / 2 - 1) >> subpixel_bits;
  ivec2 last = (max(a, max(b, c)) - subpixels / 2) >> subpixel_bits;
  return Rectangle(max(first, ivec2(view.origin)), min(last, ivec2(view.origin + view.size) - 1));
}

bool is_empty(Rectangle pixels) {
  return any(greaterThan(pixels.first, pixels.last));
}

ivec2 centre_of(ivec2 pixel) {
  return pixel * subpixels + subpixels / 2;
}

// Each member has one component an edge. A pixel is covered where all three functions are 0 or more.
struct Edges {
  ivec3 at_start;
  ivec3 per_x;
  ivec3 per_y;
};

// Takes the pixels that lie exactly on an edge away from it, unless it is a top or a left one.
int bias_of(ivec2 edge) {
  return edge.y < 0 || (edge.y == 0 && edge.x > 0) ? 0 : 1;
}

Edges edges_from(Triangle triangle, ivec2 start) {
  Edges edges;
  [[unroll]] for (int i = 0; i < 3; ++i) {
    ivec2 edge = triangle.corners[(i + 1) % 3] - triangle.corners[i];
    int64_t value = wide_cross(edge, centre_of(start) - triangle.corners[i]) - bias_of(edge);
    // Steps are whole pixels, so dropping the subpixel bits changes no sign. Nor does the clamp, within a tile.
    edges.at_start[i] = int(clamp(value >> subpixel_bits, int64_t(-(1 << 30)), int64_t(1 << 30)));
    edges.per_x[i] = -edge.y;
    edges.per_y[i] = edge.x;
  }
  return edges;
}

ivec3 values_at(Edges edges, ivec2 offset) {
  return edges.at_start + edges.per_x * offset.x + edges.per_y * offset.y;
}

bool covers(ivec3 values) {
  return (values.x | values.y | values.z) >= 0;
}

// False if one edge leaves out all the pixels up to `span` from the start.
bool may_cover(Edges edges, ivec2 span) {
  return covers(edges.at_start + max(edges.per_x, 0) * span.x + max(edges.per_y, 0) * span.y);
}

// z is measured from the farthest corner. From a near one, rounding would swamp the tiny z of the horizon.
struct DepthPlane {
  ivec2 origin;
  vec2 slope;  // For each subpixel.
  float farthest;
  float nearest;
};

DepthPlane depth_plane_of(Triangle triangle) {
  ivec2 first = triangle.corners[1] - triangle.corners[0];
  ivec2 second = triangle.corners[2] - triangle.corners[0];
  vec2 rise = triangle.z.yz - triangle.z.x;
  vec2 slope = rise.x * vec2(second.y, -second.x) + rise.y * vec2(-first.y, first.x);
  return DepthPlane(triangle.corners[0], slope / float(wide_cross(first, second)), triangle.z.x,
                    max(triangle.z.y, triangle.z.z));
}

// `offset` is in subpixels from the plane's origin.
float z_at(DepthPlane plane, vec2 offset) {
  return clamp(plane.farthest + dot(plane.slope, offset), plane.farthest, plane.nearest);
}

// A narrow triangle's edge functions are whole numbers below 2^24, so floats, which add faster, hold them exactly. Each
// also weighs the corner opposite its edge.
struct NarrowTriangle {
  vec3 at_start;
  vec3 per_x;
  vec3 per_y;
  float base_z;
  vec2 z_per_value;  // Of the second and the third function.
};

// The corners run clockwise.
NarrowTriangle narrow_triangle(ivec2 corners[3], vec3 z, ivec2 start) {
  NarrowTriangle triangle;
  vec3 dropped;
  [[unroll]] for (int i = 0; i < 3; ++i) {
    ivec2 from = corners[(i + 1) % 3];
    ivec2 edge = corners[(i + 2) % 3] - from;
    int value = narrow_cross(edge, centre_of(start) - from);
    int whole = (value - bias_of(edge)) >> subpixel_bits;
    triangle.at_start[i] = whole;
    triangle.per_x[i] = -edge.y;
    triangle.per_y[i] = edge.x;
    dropped[i] = value - whole * subpixels;
  }
  vec2 rise = (z.yz - z.x) / narrow_cross(corners[1] - corners[0], corners[2] - corners[0]);
  triangle.base_z = z.x + dot(rise, dropped.yz);
  triangle.z_per_value = rise * subpixels;
  return triangle;
}

float z_at(NarrowTriangle triangle, vec3 values) {
  return fma(triangle.z_per_value.x, values.y, fma(triangle.z_per_value.y, values.z, triangle.base_z));
}

// The pixels in one part of a large triangle's rectangle. A multiple of 8, so that the blocks of a team fit it.
ivec2 part_size_of(ivec2 first_pixel, ivec2 last_pixel) {
  ivec2 even_share = ((last_pixel - first_pixel) >> job_part_bits) + 1;
  return max((even_share + 7) & ~7, tile_side);
}

Rectangle rectangle_of(Triangle triangle) {
  return Rectangle(unpack_pixel(triangle.first_pixel), unpack_pixel(triangle.last_pixel));
}

uint triangle_of_job(uint job) {
  return job >> 2 * job_part_bits;
}

Rectangle part_of(Rectangle whole, uint job) {
  ivec2 size = part_size_of(whole.first, whole.last);
  ivec2 first = whole.first + size * ivec2(uvec2(job, job >> job_part_bits) % (1 << job_part_bits));
  return Rectangle(first, min(whole.last, first + size - 1));
}

#endif
