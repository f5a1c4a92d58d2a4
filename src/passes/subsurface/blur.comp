#version 460
// Spreads diffuse light under the skin, along one axis. The line through a pixel is cut into stretches that grow with
// distance; one pixel stands for each, and weighs what the profile puts there. Light that would cross an edge stays
// where it is, which keeps energy.

#include "graph/images.glsl"
#include "passes/camera/camera.glsl"
#include "passes/common/noise.glsl"
#include "passes/material/finish.glsl"
#include "passes/subsurface/profile.glsl"
#include "passes/subsurface/subsurface.h"
#include "passes/tiles/tiles.glsl"

PARAMETERS(ScatterLight);
PIXEL_SHADER;

const int most_stretches = 12;

struct Centre {
  vec4 light;
  float depth;
  float pixel_metres;
  vec3 falloff;
};

// Or 0 if the pixel is not skin, in which case its light is unwritten.
float skin_depth(ivec2 pixel) {
  if (!is_inside(pixel, pass.camera.size)) return 0.0;
  float depth = fetch(pass.depth, pixel).x;
  return unpack_surface(fetch_uint(pass.surface, pixel)).model == model_skin ? depth : 0.0;
}

// How much more light the centre gets from `pixel` than it gives. Both factors are the same seen from the other end.
vec3 exchange(Centre centre, ivec2 pixel, float pixels_away) {
  float depth = skin_depth(pixel);
  if (depth == 0.0) return vec3(0.0);
  vec4 light = fetch(pass.light, pixel);
  vec2 apart = vec2(pixels_away * centre.pixel_metres, depth - centre.depth);
  vec3 nearness = exp((apart.x - length(apart)) / 3.0 * centre.falloff);
  return (light.rgb - centre.light.rgb) * nearness * min(light.a / centre.light.a, 1.0);
}

vec3 blurred(Centre centre, ivec2 pixel, ivec2 axis) {
  vec3 falloff_per_pixel = centre.falloff * centre.pixel_metres;
  float reach = min(profile_reach * max_of(1.0 / falloff_per_pixel), float(pass.camera.size.y));
  float noise = gradient_noise(axis.x != 0 ? pixel : pixel.yx, pass.camera.noise_index);

  vec3 light = centre.light.rgb;
  float covered = 0.0;
  vec3 beyond = share_beyond_line(0.5 * falloff_per_pixel);
  for (int i = 1; i <= most_stretches && covered + 0.5 < reach; ++i) {
    float part = float(i) / most_stretches;
    float end = max(covered + 1.0, round(reach * part * part * part));
    vec3 beyond_end = share_beyond_line((end + 0.5) * falloff_per_pixel);
    float offset = min(covered + 1.0 + floor(noise * (end - covered)), end);
    ivec2 step = axis * int(offset);
    light += (beyond - beyond_end) * (exchange(centre, pixel + step, offset) + exchange(centre, pixel - step, offset));
    covered = end;
    beyond = beyond_end;
    noise = fract(noise + 0.618034);
  }
  return light;
}

void main() {
  ivec2 pixel = listed_pixel(pass.tiles);
  float depth = skin_depth(pixel);
  if (depth == 0.0) return;
  Centre centre = Centre(fetch(pass.light, pixel), depth, pass.camera.pixel_size * spread_at(pass.camera, depth),
                         falloff_of(unpack_finish(fetch_uint(pass.finish, pixel)).scatter_distance));
  bool is_last = exists(pass.colour);
  vec4 result = vec4(blurred(centre, pixel, is_last ? ivec2(0, 1) : ivec2(1, 0)), centre.light.a);
  if (is_last) {
    vec3 base_colour = unpack_surface(fetch_uint(pass.surface, pixel)).base_colour;
    result = fetch(pass.colour, pixel) + vec4(result.rgb * result.a * skin_colour(base_colour), 0.0);
  }
  store(pass.target, pixel, vec4(limited(result.rgb, pass.pre_exposure.largest), result.a));
}
