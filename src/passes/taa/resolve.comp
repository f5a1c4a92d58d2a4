#version 460
// Temporal anti-aliasing and upscaling, after Karis 2014, "High Quality Temporal Supersampling", with the variance box
// of Salvi 2016. One thread an output pixel.

#include "graph/images.glsl"
#include "passes/camera/camera.glsl"
#include "passes/taa/taa.h"

PARAMETERS(ResolveTaa);
PIXEL_SHADER;

// The new frame's share: when still, when moving a few pixels a frame, and on transparent things.
const float still_blend = 0.07;
const float moving_blend = 0.18;
const float reactive_blend = 0.3;

// Samples are weighted by exp(-sharpness * distance²), in output pixels.
const float sharpness = 3.2;
const float box_deviations = 1.4;

// Colours are blended as luma and chroma, compressed so that one bright sample cannot outweigh its neighbours.
vec4 compressed(vec4 colour) {
  float green = 0.5 * colour.g;
  float others = 0.25 * (colour.r + colour.b);
  vec3 ycocg = vec3(green + others, 0.5 * (colour.r - colour.b), green - others);
  return vec4(ycocg * inversesqrt(1.0 + ycocg.x), colour.a);
}

vec4 expanded(vec4 colour) {
  // Solves y / sqrt(1 + y) = colour.x for sqrt(1 + y).
  vec3 ycocg = colour.xyz * 0.5 * (colour.x + sqrt(square(colour.x) + 4.0));
  return vec4(ycocg.x + vec3(ycocg.y - ycocg.z, ycocg.z, -ycocg.y - ycocg.z), colour.a);
}

struct Neighbourhood {
  vec4 colour;
  float weight;
  vec4 low;
  vec4 high;
};

// `offset` is from the output pixel's centre to the sample at `nearest`, in drawn pixels.
Neighbourhood survey(ivec2 nearest, vec2 offset, float pixels_per_sample) {
  vec2 falloffs[3];
  [[unroll]] for (int i = 0; i < 3; ++i) {
    vec2 distances = (offset + (i - 1)) * pixels_per_sample;
    falloffs[i] = exp(-sharpness * distances * distances);
  }

  Neighbourhood around = Neighbourhood(vec4(0.0), 0.0, vec4(largest_radiance), vec4(-largest_radiance));
  vec3 mean = vec3(0.0);
  vec3 mean_square = vec3(0.0);
  [[unroll]] for (int i = 0; i < 9; ++i) {
    vec4 colour = compressed(fetch(pass.colour, clamp_inside(nearest + ivec2(i % 3, i / 3) - 1, pass.camera.size)));
    float weight = falloffs[i % 3].x * falloffs[i / 3].y;
    around = Neighbourhood(around.colour + colour * weight, around.weight + weight, min(around.low, colour),
                           max(around.high, colour));
    mean += colour.xyz / 9.0;
    mean_square += colour.xyz * colour.xyz / 9.0;
  }
  around.colour /= around.weight;

  // The box always holds the new colour, or a thin bright line would be clipped away each frame.
  vec3 deviation = box_deviations * sqrt(max(mean_square - mean * mean, 0.0));
  around.low.xyz = max(around.low.xyz, min(mean - deviation, around.colour.xyz));
  around.high.xyz = min(around.high.xyz, max(mean + deviation, around.colour.xyz));
  return around;
}

// That of the nearest surface about, so that an edge's anti-aliased fringe moves with it.
vec2 motion_near(ivec2 centre) {
  ivec2 chosen = centre;
  float nearest = fetch(pass.depth, centre).x;
  [[unroll]] for (int i = 0; i < 4; ++i) {
    ivec2 corner = clamp_inside(centre + 2 * ivec2(i % 2, i / 2) - 1, pass.camera.size);
    float depth = fetch(pass.depth, corner).x;
    if (depth > 0.0 && (depth < nearest || nearest == 0.0)) {
      nearest = depth;
      chosen = corner;
    }
  }
  if (nearest > 0.0) return fetch(pass.motion, chosen).xy;
  if (pass.camera.orthographic != 0) return vec2(0.0);
  return motion_of(pass.camera, centre, vec4(ray_through(pass.camera, centre), 0.0));
}

// Catmull-Rom in five bilinear taps, which keeps a moving picture sharp. The four corners weigh too little to read.
vec4 read_history(vec2 position) {
  vec2 centre = floor(position - 0.5) + 0.5;
  vec2 f = position - centre;
  vec2 before = f * (f * (1.0 - 0.5 * f) - 0.5);
  vec2 after = f * f * (0.5 * f - 0.5);
  vec2 middle = 1.0 - before - after;
  vec2 texel = 1.0 / vec2(pass.size);
  vec2 uv = (centre + f * (0.5 + f * (2.0 - 1.5 * f)) / middle) * texel;

  vec4 outer = vec4(before, after) * middle.yxyx;
  vec4 sum = filtered(pass.history, uv) * middle.x * middle.y;
  sum += filtered(pass.history, vec2((centre.x - 1.0) * texel.x, uv.y)) * outer.x;
  sum += filtered(pass.history, vec2(uv.x, (centre.y - 1.0) * texel.y)) * outer.y;
  sum += filtered(pass.history, vec2((centre.x + 2.0) * texel.x, uv.y)) * outer.z;
  sum += filtered(pass.history, vec2(uv.x, (centre.y + 2.0) * texel.y)) * outer.w;
  sum /= middle.x * middle.y + dot(outer, vec4(1.0));
  float rescale = pass.pre_exposure.scale.at[0] / pass.history_scale.at[0];
  return vec4(limited(sum.rgb * rescale, largest_radiance), sum.a);
}

// Towards the box's centre, which keeps the hue better than a clamp.
vec4 clipped(vec4 colour, vec4 low, vec4 high) {
  vec3 centre = 0.5 * (high.xyz + low.xyz);
  vec3 reach = 0.5 * (high.xyz - low.xyz) + 1e-3 * centre.x + 1e-20;
  float outside = max(max_of(abs(colour.xyz - centre) / reach), 1.0);
  return vec4(centre + (colour.xyz - centre) / outside, clamp(colour.a, low.a, high.a));
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!is_inside(pixel, pass.size)) return;
  if (pixel == ivec2(0)) pass.target_scale.at[0] = pass.pre_exposure.scale.at[0];

  vec2 upscale = vec2(pass.size) / vec2(pass.camera.size);
  vec2 among_samples = (vec2(pixel) + 0.5) / upscale - pass.camera.jitter;
  ivec2 nearest = clamp_inside(ivec2(floor(among_samples)), pass.camera.size);
  vec2 motion = motion_near(nearest) * upscale;
  vec2 was_at = vec2(pixel) + 0.5 - motion;
  bool has_history = exists(pass.history) && was_at == clamp(was_at, vec2(0.0), vec2(pass.size));

  Neighbourhood around = survey(nearest, vec2(nearest) + 0.5 - among_samples, has_history ? upscale.y : 1.0);
  vec4 colour = around.colour;
  if (has_history) {
    float blend = max(mix(still_blend, moving_blend, saturate(length(motion) / 4.0)), pass.least_blend);
    if (exists(pass.reactive)) blend = max(blend, reactive_blend * fetch(pass.reactive, nearest).x);
    // A quick particle has no past where it is, and leaves none where it was.
    if (exists(pass.marks)) blend = max(blend, fetch(pass.marks, nearest).x);
    if (exists(pass.last_marks)) blend = max(blend, filtered(pass.last_marks, was_at / vec2(pass.size)).x);
    // A frame whose samples fall near this pixel counts for more than one whose samples miss it.
    float usual_weight = pi / (sharpness * upscale.x * upscale.y);
    float share = blend * around.weight / (blend * around.weight + (1.0 - blend) * usual_weight);
    colour = mix(clipped(compressed(read_history(was_at)), around.low, around.high), colour, share);
  }
  colour = expanded(colour);
  store(pass.target, pixel, vec4(limited(colour.rgb, pass.pre_exposure.largest), colour.a));
}
