// Looking through glass, as KHR_materials_transmission and KHR_materials_volume describe it. The ray bends at the
// surface, crosses the material's thickness, and shows what the opaque picture has behind the point where it leaves.
// Include it after PARAMETERS.
#ifndef RUSHLIGHT_TRANSPARENCY_REFRACTION_GLSL
#define RUSHLIGHT_TRANSPARENCY_REFRACTION_GLSL

#include "passes/material/evaluate_finish.glsl"
#include "passes/transparency/backdrop.glsl"

// What one or more surfaces do to the view through them.
struct Lens {
  vec2 shift;          // Pixels.
  float variance;      // Of the rays' directions, in radians squared.
  float rough_depths;  // The sum of each surface's depth times the variance that it adds.
  // The last surface. Nothing that is nearer than it, or on the eye's side of its plane, shows through.
  float depth;
  vec4 plane;
};

vec2 pixel_of(vec3 position) {
  vec4 clip = pass.drawn.clip_from_world * vec4(position, 1.0);
  return clip.xy / max(clip.w, least_depth) * 0.5 * vec2(pass.camera.size);
}

// The ray's way through the volume. It ends early at an opaque surface inside, such as the bed under shallow water.
vec3 path_inside(Hit hit, Surface surface, vec3 ray, float metres_to_backdrop) {
  Reads(MaterialData) material = hit.placed.instance.material;
  vec3 bent = refract(ray, faceforward(surface.normal, ray, surface.normal), material.at[0].inverse_ior);
  bent = normalise_or(bent, ray);
  // Thickness is in the mesh's units, and the mesh may be stretched more one way than another.
  mat3 axes = axes_of(hit.placed) / hit.placed.instance.stretch;
  float stretch = abs(determinant(axes)) / max(length(bent * cofactors(axes)), 1e-20) * hit.placed.instance.stretch;
  float thickness = material.at[0].thickness * texel(hit, slot_thickness).g * stretch;
  float to_bed = metres_to_backdrop * abs(dot(surface.face_normal, ray)) / max(-dot(surface.face_normal, bent), 1e-3);
  return bent * min(thickness, to_bed);
}

// The standard deviation, in radians, of rays that have crossed a rough surface twice. Half of GGX's slopes are under
// alpha, each turns a ray by ior - 1 times as much, and half of a normal distribution lies within 1.177 deviations.
float scattering_angle(float roughness, float inverse_ior) {
  float turn_per_slope = min(1.0 / max(inverse_ior, 0.1) - 1.0, 1.0);
  return sqrt(2.0) / 1.177 * turn_per_slope * square(roughness);
}

// Adds one surface to `lens`, and returns what its volume leaves of white light.
vec3 cross_glass(inout Lens lens, Hit hit, Surface surface, ivec2 pixel, float depth) {
  Reads(MaterialData) material = hit.placed.instance.material;
  vec3 ray = ray_through(pass.camera, pixel);
  vec3 entry = position_at(pass.camera, pixel, depth);
  float backdrop_depth = max(backdrop_pixel(pass.backdrop, pixel).a, depth);
  float metres_to_backdrop = (backdrop_depth - depth) / dot(ray, pass.camera.forward);
  vec3 path = material.at[0].thickness > 0.0 ? path_inside(hit, surface, ray, metres_to_backdrop) : vec3(0.0);

  lens.depth = depth;
  lens.plane = vec4(surface.face_normal, -dot(surface.face_normal, entry));
  if (compiled(feature_bending) && path != vec3(0.0)) lens.shift += pixel_of(entry + path) - pixel_of(entry);
  if (compiled(feature_frosting)) {
    float variance = square(scattering_angle(surface.roughness, material.at[0].inverse_ior));
    lens.variance += variance;
    lens.rough_depths += variance * depth;
  }
  return exp(-material.at[0].absorption * length(path));
}

vec4 backdrop_texel(int level, ivec2 texel) {
  if (!compiled(feature_frosting) || level == 0) return backdrop_pixel(pass.backdrop, texel);
  return texelFetch(float_textures[nonuniformEXT(slot_of(pass.levels[level - 1]))], texel, 0);
}

bool shows_through(Lens lens, vec2 pixel, float depth) {
  return depth >= lens.depth && dot(lens.plane, vec4(position_at(pass.camera, pixel, depth), 1.0)) <= 0.0;
}

// The deviation, in pixels, of the blur of what lies at `depth`.
float blur_at(Lens lens, float depth) {
  float metres = sqrt(lens.variance) * max(depth - lens.rough_depths / lens.variance, 0.0);
  return min(metres / (pass.camera.pixel_size * spread_at(pass.camera, depth)), 0.125 * pass.camera.size.y);
}

// A bell over the texels of one level.
struct Footprint {
  int level;
  vec2 centre;
  float reach;
};

// In the level where `deviation` pixels are one or two times `least_texels`. A sharp view narrows it to four pixels.
Footprint footprint_of(vec2 pixel, float deviation, float least_texels) {
  const float reach_per_deviation = 2.74;
  int level = clamp(int(floor(log2(max(deviation, 0.1) / least_texels))), 0, int(pass.level_count));
  float texel_pixels = float(1 << level);
  float reach = reach_per_deviation * min(deviation / texel_pixels, 2.0 * least_texels);
  return Footprint(level, (pixel + 0.5) / texel_pixels - 0.5, max(reach, 1.0));
}

// Means over the texels that show through, each times their share of the footprint.
struct Gathered {
  vec3 colour;
  float share;
  // The same for the texels that are blurred far less than the footprint's middle.
  float near_blur;
  float near_share;
};

Gathered gather_backdrop(Lens lens, Footprint footprint, float middle_blur) {
  uvec2 size = ((pass.camera.size - 1) >> footprint.level) + 1;
  vec2 first = floor(footprint.centre - footprint.reach) + 1.0;
  vec2 end = footprint.centre + footprint.reach;
  vec4 sum = vec4(0.0);
  vec2 near_sum = vec2(0.0);
  float total = 0.0;
  for (float y = first.y; y < end.y; ++y) {
    for (float x = first.x; x < end.x; ++x) {
      vec2 sides = 1.0 - smoothstep(0.0, footprint.reach, abs(vec2(x, y) - footprint.centre));
      float weight = sides.x * sides.y;
      total += weight;
      ivec2 texel = clamp_inside(ivec2(x, y), size);
      vec4 value = backdrop_texel(footprint.level, texel);
      if (!shows_through(lens, (texel + 0.5) * float(1 << footprint.level) - 0.5, value.a)) continue;
      sum += vec4(value.rgb, 1.0) * weight;
      if (middle_blur == 0.0) continue;
      float blur = blur_at(lens, value.a);
      near_sum += vec2(blur, 1.0) * weight * (1.0 - smoothstep(0.4, 0.8, blur / middle_blur));
    }
  }
  return Gathered(sum.rgb / total, sum.a / total, near_sum.x / total, near_sum.y / total);
}

// Round the outline of a nearer thing, both sides take its blur. Each by its own would leave the outline sharp.
float blur_round(Lens lens, vec2 pixel, float own_depth) {
  float depth = backdrop_pixel(pass.backdrop, ivec2(pixel + 0.5)).a;
  float blur = blur_at(lens, shows_through(lens, pixel, depth) ? depth : own_depth);
  if (blur < 1.0) return blur;
  Gathered found = gather_backdrop(lens, footprint_of(pixel, 1.4 * blur, 0.35), blur);
  // Something that nearly touches the glass must not make all that is round it sharp too.
  float near_blur = max(found.near_blur / max(found.near_share, 1e-6), 0.25 * blur);
  return mix(blur, near_blur, smoothstep(0.0, 0.1, found.near_share));
}

// `straight` is the pixel's own backdrop, which stands in where the lens finds only things in front of the glass.
vec3 seen_through(Lens lens, ivec2 pixel, vec3 straight) {
  bool is_rough = compiled(feature_frosting) && lens.variance > 0.0;
  if (!is_rough && (!compiled(feature_bending) || lens.shift == vec2(0.0))) return straight;
  vec2 shifted = clamp(pixel + lens.shift, vec2(0.0), vec2(pass.camera.size - 1));
  float blur = is_rough ? blur_round(lens, shifted, backdrop_pixel(pass.backdrop, pixel).a) : 0.0;

  // Among things in front of the glass, every wide texel may hold one. Narrower blurs then make up what is missing.
  const float least_share = 0.05;
  vec3 colour = vec3(0.0);
  float missing = 1.0;
  for (int attempt = 0; attempt < 4 && missing > 0.0; ++attempt, blur /= 3.0) {
    Gathered found = gather_backdrop(lens, footprint_of(shifted, blur, 0.65), 0.0);
    colour += missing * found.colour / max(found.share, least_share);
    missing *= saturate(1.0 - found.share / least_share);
    if (blur < 1.0) break;
  }
  return colour + missing * straight;
}

#endif
