// Coverage and depth of a snapped triangle: integer edge functions (Pineda 1988) with the top-left rule.
#ifndef RUSHLIGHT_VISIBILITY_TRIANGLE_GLSL
#define RUSHLIGHT_VISIBILITY_TRIANGLE_GLSL

#include "passes/visibility/raster.glsl"

// From one starting pixel, edge functions stay within 32 bits for this many pixels each way.
const int tile_side = 64;

// Positive if `b` turns clockwise from `a` on the screen.
int64_t wide_cross(ivec2 a, ivec2 b) {
  return int64_t(a.x) * b.y - int64_t(a.y) * b.x;
}

ivec2 centre_of(ivec2 pixel) {
  return pixel * subpixels + subpixels / 2;
}

ivec2 unpack_pixel(uint word) {
  return ivec2(word & 0xffffu, word >> 16);
}

uint pack_pixel(ivec2 pixel) {
  return uint(pixel.x | pixel.y << 16);
}

// Each member has one component an edge. A pixel is covered where all three functions are 0 or more.
struct Edges {
  ivec3 at_start;
  ivec3 per_x;
  ivec3 per_y;
};

Edges edges_from(Triangle triangle, ivec2 start) {
  Edges edges;
  [[unroll]] for (int i = 0; i < 3; ++i) {
    ivec2 edge = triangle.corners[(i + 1) % 3] - triangle.corners[i];
    bool is_top_or_left = edge.y < 0 || (edge.y == 0 && edge.x > 0);
    int64_t value = wide_cross(edge, centre_of(start) - triangle.corners[i]) - (is_top_or_left ? 0 : 1);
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

// z is measured from the farthest corner. From a near one, rounding would swamp the tiny z of the horizon.
struct DepthPlane {
  ivec2 origin;
  vec2 slope;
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

float z_at(DepthPlane plane, ivec2 pixel) {
  float z = plane.farthest + dot(plane.slope, vec2(centre_of(pixel) - plane.origin));
  return clamp(z, plane.farthest, plane.nearest);
}

// The pixels in one part of a large triangle's rectangle. A multiple of 8, the side of the workgroup that walks it.
ivec2 part_size_of(ivec2 first_pixel, ivec2 last_pixel) {
  ivec2 even_share = ((last_pixel - first_pixel) >> job_part_bits) + 1;
  return max((even_share + 7) & ~7, tile_side);
}

#endif
