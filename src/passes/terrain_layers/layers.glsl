// Where each layer lies, and what all of them leave at a plot.
#ifndef RUSHLIGHT_TERRAIN_LAYERS_LAYERS_GLSL
#define RUSHLIGHT_TERRAIN_LAYERS_LAYERS_GLSL

#include "passes/terrain_layers/tiling.glsl"

float share_in(BandData band, float value) {
  return saturate((value - band.min) * band.sharpness + 0.5) * saturate((band.max - value) * band.sharpness + 0.5);
}

float cover_by_rules(Palette palette, uint index, Plot plot) {
  vec3 metres = vec3(plot.ticks) / palette.ticks_per_metre;
  float cover = palette.layers.at[index].weight * share_in(palette.layers.at[index].altitude, metres.y) *
                share_in(palette.layers.at[index].slope, degrees(acos(saturate(plot.normal.y))));
  Texture map = palette.layers.at[index].weight_map;
  if (cover > 0.0 && exists(map)) {
    float mip = log2(plot.footprint / palette.size.x * palette.layers.at[index].weight_map_width);
    vec4 weights = textureLod(VARYING_SAMPLER(map), metres.xz / palette.size, mip);
    cover *= saturate(weights[palette.layers.at[index].weight_channel]);
  }
  return cover;
}

Paint overlaid(Paint fine, Paint broad, TerrainMaterialData material, float strength) {
  const float last_mip = 16.0;
  vec3 mean = material.tint;
  if (exists(material.colour_map)) mean *= textureLod(VARYING_SAMPLER(material.colour_map), vec2(0.5), last_mip).rgb;
  fine.colour *= mix(vec3(1.0), broad.colour / max(mean, 1e-4), strength);
  fine.roughness = mix(fine.roughness, max(fine.roughness, broad.roughness), strength);
  fine.tilt += broad.tilt * strength;
  fine.occlusion *= mix(1.0, broad.occlusion, strength);
  fine.height = saturate(fine.height + (broad.height - 0.5) * strength);
  return fine;
}

// Broad noise: how light the ground is, and how warm. It is projected as the maps are, or it would streak down cliffs.
vec2 shades_at(Plot plot, float ticks_per_metre) {
  const float broadest = 400.0;
  vec3 weights = plane_weights(plot.normal);
  vec2 sum = vec2(0.0);
  [[dont_unroll]] for (uint plane = 0; plane < 3; ++plane) {
    if (weights[plane] > 0.0) {
      sum += weights[plane] * fractal_noise(ticks_on_plane(plot.ticks, plane), broadest * ticks_per_metre,
                                            plot.footprint * ticks_per_metre, 6, 0.85, 0);
    }
  }
  return sum / sum_of(weights);
}

Paint paint_of_layer(Palette palette, uint index, Plot plot, vec2 shades) {
  TerrainMaterialData material = palette.layers.at[index].material;
  vec2 sizes = vec2(palette.layers.at[index].tile_size, palette.layers.at[index].broad_size);
  Paint paint = no_paint;
  [[dont_unroll]] for (uint scale = 0; scale < (sizes.y > 0.0 ? 2 : 1); ++scale) {
    Paint laid = tiled(material, palette.layers.at[index].tiling, sizes[scale], plot, palette.ticks_per_metre);
    paint = scale == 0 ? laid : overlaid(paint, laid, material, palette.layers.at[index].broad_strength);
  }
  vec3 stops = 2.0 * shades.x + vec3(0.7, 0.1, -0.6) * shades.y;
  paint.colour *= exp2(stops * palette.layers.at[index].variation);
  return paint;
}

Paint covered_by_layer(Paint under, float cover, Palette palette, uint index, Plot plot, vec2 shades) {
  Paint over = paint_of_layer(palette, index, plot, shades);
  float map_size = palette.layers.at[index].tile_size;
  return mixed(under, over, share_by_height(cover, under, over, palette.layers.at[index].border, map_size, plot));
}

Paint paint_layers(Palette palette, Plot plot) {
  // From the top down, since nothing under full cover need be looked at.
  float covers[layer_limit];
  bool hidden = false;
  [[dont_unroll]] for (uint above = 0; above < palette.layer_count; ++above) {
    uint index = palette.layer_count - min(above + 1, palette.layer_count);
    float cover = hidden ? 0.0 : 1.0;
    if (!hidden && index > 0) {
      cover = cover_by_rules(palette, index, plot);
      cover = ragged(cover, palette.layers.at[index].border, plot, palette.ticks_per_metre, index);
    }
    covers[index] = cover;
    hidden = hidden || cover >= 1.0;
  }

  vec2 shades = shades_at(plot, palette.ticks_per_metre);
  Paint paint = bare_ground;
  [[dont_unroll]] for (uint index = 0; index < palette.layer_count; ++index) {
    if (covers[index] > 0.0) paint = covered_by_layer(paint, covers[index], palette, index, plot, shades);
  }
  return paint;
}

// The rules go by the ground as it was, and the maps lie on it as it is now: `trodden_normal`.
Paint paint_trail(Paint paint, Palette palette, Plot plot, vec3 trodden_normal, float depth) {
  Plot trodden = plot;
  trodden.normal = trodden_normal;
  [[dont_unroll]] for (uint each = 0; each < palette.trail_layer_count; ++each) {
    uint index = palette.layer_count + each;
    float cover = cover_by_rules(palette, index, plot) * saturate(depth / palette.layers.at[index].trail_depth);
    if (cover > 0.0) paint = covered_by_layer(paint, cover, palette, index, trodden, vec2(0.0));
  }
  return paint;
}

#endif
