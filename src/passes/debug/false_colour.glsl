// Measured values as colours, and the legend that explains them. Colours here are sRGB-encoded.
#ifndef RUSHLIGHT_DEBUG_FALSE_COLOUR_GLSL
#define RUSHLIGHT_DEBUG_FALSE_COLOUR_GLSL

#include "passes/debug/debug.h"
#include "passes/debug/oklab.glsl"

const vec3 stop_colours[scale_stops] = {vec3(0.08, 0.04, 0.16), vec3(0.20, 0.16, 0.62), vec3(0.12, 0.48, 0.94),
                                        vec3(0.10, 0.78, 0.80), vec3(0.26, 0.76, 0.24), vec3(0.96, 0.90, 0.20),
                                        vec3(0.98, 0.56, 0.10), vec3(0.86, 0.12, 0.14), vec3(1.00, 0.88, 0.96)};

// Where a value lies on the scale: 0 at the first stop, 1 at the next.
float stop_of(Scale scale, float value) {
  return ((scale.kind == scale_logarithmic ? log2(max(value, 1e-30)) : value) - scale.first) / scale.step;
}

vec3 colour_at_stop(Scale scale, float stop) {
  stop = clamp(scale.kind == scale_whole ? floor(stop + 0.5) : stop, 0.0, scale_stops - 1.0);
  if (scale.kind == scale_hue) {
    float angle = radians(stop * scale.step);
    return srgb_from_linear(saturate(linear_from_oklab(vec3(0.75, 0.125 * cos(angle), 0.125 * sin(angle)))));
  }
  uint below = min(uint(stop), scale_stops - 2);
  return mix(stop_colours[below], stop_colours[below + 1], stop - below);
}

// `pixel` is one of the legend's own.
vec3 legend_colour(LegendData legend, ivec2 pixel) {
  float stop = (pixel.x + 0.5 - legend_margin) / legend_stop_width - 0.5;
  bool on_bar =
      pixel.y >= legend_bar_top && pixel.y < legend_bar_bottom && stop > -0.5 && stop < legend.stop_count - 0.5;
  if (on_bar) return colour_at_stop(legend.scale, stop);
  return legend.lettering.at[pixel.y * legend_width + pixel.x] != 0 ? vec3(1.0) : vec3(0.0);
}

#endif
