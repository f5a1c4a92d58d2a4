// What a sprite is at one pixel. The shader that includes it has `pass.layer`.

#include "graph/images.glsl"
#include "passes/particles/curves.glsl"

// What a pixel shows, before any sprite.
struct Site {
  vec2 pixel;
  float depth;  // Huge where there is no surface.
  vec3 position;
};

Site site_at(ivec2 pixel) {
  float depth = fetch(pass.depth, clamp_inside(pixel, pass.camera.size)).x;
  if (depth == 0.0) depth = 1e18;
  return Site(vec2(pixel), depth, position_at(pass.camera, pixel, depth));
}

// Where a pixel is in a sprite.
struct Touch {
  vec2 place;       // -1 to 1, with y up.
  vec2 mask_place;  // A ribbon's mask is its profile alone.
  float depth;
  float opacity;  // 0 if the pixel is outside.
};

Touch touch_segment(Sprite sprite, RibbonSegment segment, vec2 offset) {
  float from_tail = dot(offset + segment.half_axis, unpackSnorm2x16(segment.tangents.x));
  float from_head = dot(offset - segment.half_axis, unpackSnorm2x16(segment.tangents.y));
  bool is_own = from_tail >= 0.0 && (from_head < 0.0 || segment.tangents.y == 0);
  float along = clamp(dot(offset, segment.half_axis) / dot(segment.half_axis, segment.half_axis), -1.0, 1.0);
  vec2 ends = 0.5 + 0.5 * vec2(-along, along);
  float across = distance(offset, along * segment.half_axis) / dot(unpackHalf2x16(segment.radii), ends);
  if (dot(offset, sprite.axes.xy) < 0.0) across = -across;
  return Touch(vec2(across, 2.0 * dot(unpackUnorm2x16(segment.along), ends) - 1.0), vec2(across, 0.0),
               sprite.depth + along * segment.half_depth,
               is_own && abs(across) < 1.0 ? dot(unpackUnorm2x16(segment.opacities), ends) : 0.0);
}

Touch touch_of(Sprite sprite, uint index, SpriteLook look, Site site) {
  vec2 offset = (is_decal(look.form) ? site.position.xz : site.pixel) - sprite.centre;
  vec2 place = vec2(dot(sprite.axes.xy, offset), dot(sprite.axes.zw, offset));
  Touch touch = Touch(place, place, sprite.depth, 0.0);
  if (max(abs(place.x), abs(place.y)) >= 1.0) return touch;

  if (is_decal(look.form)) {
    touch.depth = site.depth;
    touch.opacity = sprite.opacity * saturate(2.0 - 2.0 * abs(site.position.y - sprite.depth) * look.inverse_softness);
    return touch;
  }
  touch.opacity = 1.0;
  if (is_ribbon(look.form)) touch = touch_segment(sprite, pass.layer.segments.at[index], offset);
  touch.opacity *= sprite.opacity * saturate((site.depth - touch.depth) * look.inverse_softness);
  return touch;
}

// A drop that narrows to a tip. It leaves room to be warped.
float flame_mask(vec2 place) {
  float height = saturate(0.48 + 0.54 * place.y);
  float girth = 2.0 * sqrt(height) * (1.0 - height);
  return square(saturate(1.0 - square(place.x / max(girth, 1e-3)))) * min(1.3 * girth, 1.0);
}

// A bright core in a wide halo, with six long rays and many faint ones.
float star_mask(vec2 place, float radius) {
  float angle = atan(place.y, place.x + 1e-9);
  float rays =
      pow(abs(cos(3.0 * angle)), 8.0 + 300.0 * radius) + 0.2 * square(sin(11.0 * angle) * sin(6.0 * angle + 1.0));
  return square(saturate(1.0 - radius)) * (1.0 / (1.0 + 900.0 * square(radius)) + 0.1 * rays / (1.0 + 20.0 * radius));
}

// A blot with fingers, which differ with `phase`.
float splat_mask(vec2 place, float radius, float phase) {
  float angle = atan(place.y, place.x + 1e-9);
  float finger = sin(5.0 * angle + phase) * sin(8.0 * angle + 2.3 * phase) * sin(3.0 * angle - 1.7 * phase);
  return saturate(1.0 - radius / (0.58 + 0.42 * finger * abs(finger)));
}

float mask_at(Sprite sprite, vec2 place) {
  float radius_squared = dot(place, place);
  if (sprite.mask == mask_soft) return square(saturate(1.0 - radius_squared));
  if (sprite.mask == mask_flame) return flame_mask(place);
  if (sprite.mask == mask_square) return 1.0;
  float radius = sqrt(radius_squared);
  if (sprite.mask == mask_ring) return square(smoothstep(0.45, 0.85, radius)) * (1.0 - smoothstep(0.85, 1.0, radius));
  return sprite.mask == mask_star ? star_mask(place, radius) : splat_mask(place, radius, 100.0 * sprite.noise_offset.x);
}

vec4 map_at(Texture map, vec2 uv, float mip) {
  return textureLod(VARYING_SAMPLER(map), uv, mip);
}

// A blend of two frames. It keeps half a texel inside each.
vec4 flipbook_at(Texture map, SpriteLook look, Sprite sprite, vec2 place) {
  float mip = max(look.map_mip + sprite.mip, 0.0);
  float margin = min(exp2(mip - look.map_mip), 1.0) * 0.5;
  vec2 uv = clamp(0.5 + vec2(0.5, -0.5) * place, margin, 1.0 - margin);
  uvec2 frames = (uint(sprite.frame) + uvec2(0, 1)) % (look.frames.x * look.frames.y);
  vec4 first = map_at(map, (uvec2(frames.x % look.frames.x, frames.x / look.frames.x) + uv) / look.frames, mip);
  if (frames.x == frames.y) return first;
  vec4 second = map_at(map, (uvec2(frames.y % look.frames.x, frames.y / look.frames.x) + uv) / look.frames, mip);
  return mix(first, second, fract(sprite.frame));
}

struct Paint {
  vec3 tint;
  float cover;
  vec2 swirl;  // The noise's direction, -1 to 1.
};

Paint paint_of(Sprite sprite, SpriteLook look, Touch touch) {
  Paint paint = Paint(vec3(1.0), 0.0, vec2(0.0));
  float density = 1.0;
  vec2 bend = vec2(0.0);
  if (sprites_have(sprites_noise) && exists(look.noise_map)) {
    // The second look is finer and slower, so that the two churn.
    vec2 uv = vec2(0.5, -0.5) * touch.place * look.noise_scale;
    vec4 broad = map_at(look.noise_map, uv + sprite.noise_offset, look.noise_mip + sprite.mip);
    paint.swirl = 2.0 * broad.gb - 1.0;
    bend = look.warp * paint.swirl;
    uv = 1.7 * (uv + 0.5 * bend * look.noise_scale) + 1.2 * sprite.noise_offset + 0.37;
    vec4 fine = map_at(look.noise_map, uv, look.noise_mip + sprite.mip + 0.77);
    density = mix(1.0, 4.0 * broad.r * fine.r, look.noise);
    // What is bent past the sprite's edge fades before it gets there.
    vec2 squares = touch.mask_place * touch.mask_place;
    if (look.warp > 0.0) density *= square(saturate(1.0 - dot(squares * squares, squares * squares)));
  }
  density *= mask_at(sprite, touch.mask_place + bend);

  if (sprites_have(sprites_maps)) {
    if (exists(look.mask_map)) density *= flipbook_at(look.mask_map, look, sprite, touch.place + bend).r;
    if (exists(look.colour_map)) {
      vec4 texel = flipbook_at(look.colour_map, look, sprite, touch.place + bend);
      paint.tint = texel.rgb;
      density *= texel.a;
    }
  }
  density = saturate(density - sprite.erosion);
  paint.cover = saturate(density * look.hardness) * touch.opacity;
  if (look.ramp.count > 0) paint.tint *= curve_at(pass.layer.curves, look.ramp, density).rgb;
  if (look.gradient.count > 0) paint.tint *= curve_at(pass.layer.curves, look.gradient, 0.5 + 0.5 * touch.place.y).rgb;
  return paint;
}
