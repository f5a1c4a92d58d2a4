// Spreads a layer's maps over the ground with no repeats and no stretching: triplanar projection, and on each plane
// Mikkelsen 2022, "Practical Real-Time Hex-Tiling". Weights are sharp, so most places read the maps once or twice.
#ifndef RUSHLIGHT_TERRAIN_LAYERS_TILING_GLSL
#define RUSHLIGHT_TERRAIN_LAYERS_TILING_GLSL

#include "passes/terrain_layers/paint.glsl"

const float patches_per_tile = 2.0;
// Where patches overlap, one that is higher by 1 counts this many powers of two more.
const float height_preference = 6.0;

// Along x, y and z. Slopes under 37 degrees are projected from above alone.
vec3 plane_weights(vec3 normal) {
  vec3 weights = max(abs(normal) - 0.75 * max_of(abs(normal)), 0.0);
  return weights * weights;
}

vec3 patch_weights(vec3 barycentric) {
  const float too_faint = 0.03;
  vec3 weights = barycentric * barycentric * barycentric;
  return max(weights / sum_of(weights) - too_faint, 0.0);
}

// The directions of u and v. Pictures stand upright on cliffs.
mat2x3 axes_of_plane(uint plane) {
  vec3 right = plane == 0 ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0);
  return mat2x3(right, plane == 1 ? vec3(0.0, 0.0, 1.0) : vec3(0.0, -1.0, 0.0));
}

ivec2 ticks_on_plane(ivec3 ticks, uint plane) {
  return ivec2(plane == 0 ? ticks.z : ticks.x, plane == 1 ? ticks.z : -ticks.y);
}

// `offset` is from the patch's middle, in tiles.
Lookup place_in_patch(Lookup plane, vec2 offset, uint random, bool turns, float aspect) {
  float angle = turns ? 2.0 * pi * unpackUnorm2x16(hash(random)).x : 0.0;
  mat2 turn = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
  mat2 uv_from_tiles = mat2(1.0, 0.0, 0.0, aspect) * turn;
  return Lookup(uv_from_tiles * offset + unpackUnorm2x16(random), uv_from_tiles * plane.uv_moves,
                plane.axes * transpose(turn));
}

Paint tiled(TerrainMaterialData material, uint tiling, float tile_size, Plot plot, float ticks_per_metre) {
  float tiles_per_tick = 1.0 / (tile_size * ticks_per_metre);
  vec3 of_planes = plane_weights(plot.normal);
  Paint paint = no_paint;
  float total = 0.0;
  [[dont_unroll]] for (uint plane = 0; plane < 3; ++plane) {
    if (of_planes[plane] > 0.0) {
      ivec2 ticks = ticks_on_plane(plot.ticks, plane);
      mat2x3 axes = axes_of_plane(plane);
      Lookup on_plane = Lookup(vec2(0.0), transpose(axes) * plot.moves / tile_size, axes);
      Corners corners = corners_round(ticks, patches_per_tile * tiles_per_tick, plane);
      vec3 of_patches = patch_weights(corners.weights);
      if (tiling == tiling_regular) {
        vec2 stretch = vec2(1.0, material.aspect);
        corners.offsets[0] = place_in_grid(ticks, tiles_per_tick * stretch).part / stretch * patches_per_tile;
        corners.hashes[0] = 0;
        of_patches = vec3(1.0, 0.0, 0.0);
      }
      [[dont_unroll]] for (uint corner = 0; corner < 3; ++corner) {
        if (of_patches[corner] > 0.0) {
          Lookup at = place_in_patch(on_plane, corners.offsets[corner] / patches_per_tile, corners.hashes[corner],
                                     tiling == tiling_turned && plane == 1, material.aspect);
          float alpha;
          Paint piece = paint_from(material, at, plot.normal, alpha);
          float weight = of_planes[plane] * of_patches[corner] * exp2(height_preference * piece.height);
          total += weight;
          paint = mixed(paint, piece, weight / max(total, 1e-30));
        }
      }
    }
  }
  return paint;
}

#endif
