// Paints terrain decals over the layers, in order.
#ifndef RUSHLIGHT_TERRAIN_LAYERS_DECALS_GLSL
#define RUSHLIGHT_TERRAIN_LAYERS_DECALS_GLSL

#include "passes/terrain_layers/paint.glsl"

// Each bit is a piece whose bounds overlap a range of strips. `first` and `last` are the same word of its two ends.
uint pieces_between(Reads(StripBits) strips, uvec2 first, uvec2 last) {
  return strips.at[last.x].started.x & strips.at[first.x].unfinished.x &  //
         strips.at[last.y].started.y & strips.at[first.y].unfinished.y;
}

uvec2 strip_of(Palette palette, ivec2 ticks) {
  return uvec2(clamp((ticks - palette.strips_start) / palette.strip_width, 0, int(strip_count) - 1));
}

Paint covered_by_piece(Paint under, Palette palette, uint index, Plot plot) {
  DecalPiece piece = palette.pieces.at[index];
  mat2 axes = mat2(piece.direction.y, -piece.direction.x, piece.direction);  // Across and along.
  vec2 local = vec2(plot.ticks.xz - piece.start) / palette.ticks_per_metre * axes;

  // Pieces of a road meet at mitres, and overlap a little so that rounding leaves no crack.
  vec2 ends = vec2(0.0, piece.span) + local.x * piece.mitres;
  float overlap = 2.0 / palette.ticks_per_metre;
  if (piece.before > 0.0 && local.y < ends.x - overlap) return under;
  if (piece.after > 0.0 && local.y > ends.y + overlap) return under;
  float along = (local.y - ends.x) / max(ends.y - ends.x, overlap) * piece.span;

  vec2 size = vec2(piece.width, piece.before + piece.span + piece.after);
  vec2 inside = vec2(0.5 * size.x - abs(local.x), min(piece.before + along, piece.span - along + piece.after));
  vec2 outline = saturate(min(inside / plot.footprint + 0.5, size / plot.footprint));
  if (outline.x * outline.y == 0.0) return under;

  mat2x3 ground_axes = mat2x3(axes[0].x, 0.0, axes[0].y, axes[1].x, 0.0, axes[1].y);
  mat2 uv_from_metres = mat2(piece.uv_per_metre.x, 0.0, 0.0, piece.uv_per_metre.y);
  Lookup at = Lookup(uv_from_metres * vec2(local.x + 0.5 * size.x, along) + vec2(0.0, piece.first_v),
                     uv_from_metres * transpose(ground_axes) * plot.moves, ground_axes);
  float alpha;
  Paint over = paint_from(piece.material, at, plot.normal, alpha);

  vec2 fades = saturate(max(inside, 0.5 * plot.footprint) / max(piece.edge_fade, 1e-9));
  float cover = alpha * ragged(fades.x * fades.y, piece.border, plot, palette.ticks_per_metre, layer_limit);
  float share = share_by_height(cover, under, over, piece.border, 1.0 / piece.uv_per_metre.x, plot);
  return mixed(under, over, share * outline.x * outline.y * piece.opacity);
}

// It looks among the pieces from `low` to `high`, in ticks, which must enclose the plot and its footprint.
Paint paint_decals(Paint paint, Palette palette, Plot plot, ivec2 low, ivec2 high) {
  uint words = (palette.piece_count + 31) / 32;
  uvec2 first = strip_of(palette, low) * words;
  uvec2 last = strip_of(palette, high) * words;
  for (uint word = 0; word < words; ++word) {
    for (uint bits = pieces_between(palette.strips, first + word, last + word); bits != 0; bits &= bits - 1) {
      // The limit is for the loads that lavapipe makes after a loop has ended.
      paint = covered_by_piece(paint, palette, min(32 * word + lowest_bit(bits), palette.piece_count), plot);
    }
  }
  return paint;
}

#endif
