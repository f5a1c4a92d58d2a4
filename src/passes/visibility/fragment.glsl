// Where a covered pixel goes, from either rasteriser. Include it after PARAMETERS.
#ifndef RUSHLIGHT_VISIBILITY_FRAGMENT_GLSL
#define RUSHLIGHT_VISIBILITY_FRAGMENT_GLSL

#include "passes/tiles/tiles.glsl"
#include "passes/visibility/cutout.glsl"
#include "passes/visibility/raster.glsl"

// A blended surface is drawn as opaque above the first, and left out below the second.
const float solid_alpha = 0.999;
const float invisible_alpha = 0.001;
// It casts a full shadow above this, and none below.
const float shadowing_alpha = 0.5;

uint index_of(ivec2 pixel) {
  return uint(pixel.y) * pass.canvas.size.x + uint(pixel.x);
}

void write_opaque(ivec2 pixel, uint z, uint id) {
  if (depth_only) {
    imageAtomicMax(atomic_targets[pass.canvas.atlas.slot], pixel, z);
  } else {
    atomicMax(pass.canvas.visibility.at[index_of(pixel)], packUint2x32(uvec2(id, z)));
  }
}

// What is there can only come nearer, so a stale answer is a safe one.
bool is_hidden_already(ivec2 pixel, uint z) {
  if (depth_only) return z < imageLoad(atomic_targets[pass.canvas.atlas.slot], pixel).x;
  return z < uint(pass.canvas.visibility.at[index_of(pixel)] >> 32);
}

void add_layer(ivec2 pixel, uint z, uint id) {
  if (!is_bound(pass.canvas.first_layers)) return;  // Probes keep none.
  uint place = reserve(pass.canvas.layers.header, 1);
  if (place >= capacity_of(pass.canvas.layers.header)) return;
  uint next = atomicExchange(pass.canvas.first_layers.at[index_of(pixel)], place + 1);
  pass.canvas.layers.items.at[place] = Layer(z, id, next);
  if (next == 0) add_tile(pass.canvas.layered_tiles, pixel);
}

// `cutout` is read only in the variant for cutouts.
void write_fragment(ivec2 pixel, float z, uint id, Cutout cutout) {
  if (!(z > 0.0)) return;  // Past the far plane.
  if (counts_overdraw) atomicAdd(pass.canvas.overdraw.at[index_of(pixel)], 1);
  uint z_bits = floatBitsToUint(z);
  if (cutouts) {
    if (is_hidden_already(pixel, z_bits)) return;
    Weights weights = weights_at(cutout, pixel);
    float alpha = alpha_at(cutout, weights);
    if (is_between_strands(cutout, weights, alpha)) return;
    if (cutout.glass != 0) {
      if (depth_only && alpha <= least_clarity) write_opaque(pixel, z_bits, id);
      if (!depth_only && alpha >= (cutout.cutoff < 0.0 ? invisible_alpha : cutout.cutoff)) add_layer(pixel, z_bits, id);
      return;
    }
    bool blended = cutout.cutoff < 0.0;
    float cutoff = !blended ? cutout.cutoff : depth_only ? shadowing_alpha : solid_alpha;
    if (!(alpha >= cutoff)) {
      if (!depth_only && blended && alpha > invisible_alpha) add_layer(pixel, z_bits, id);
      return;
    }
  }
  write_opaque(pixel, z_bits, id);
}

#endif
