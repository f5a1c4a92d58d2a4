#version 460
// Shades each pixel's transparent layers, nearest first, and lays them over what is behind.

#include "passes/fog/fog.glsl"
#include "passes/lighting/shade.glsl"
#include "passes/tiles/tiles.glsl"
#include "passes/transparency/transparency.h"

PARAMETERS(BlendLayers);
PIXEL_SHADER;

#include "passes/transparency/refraction.glsl"

const int most_layers_shaded = 64;
const float least_transmittance = 1e-4;

// Keys are laid out like the visibility buffer's pixels. Returns the largest under `ceiling_key`, or 0 if none is.
uint64_t nearest_behind(uint first_layer, uint64_t ceiling_key) {
  uint64_t nearest = 0;
  uint link = first_layer;
  for (int i = 0; i < most_layers_in_pixel && link != 0; ++i) {
    Layer layer = pass.layers.at[link - 1];
    uint64_t key = packUint2x32(uvec2(layer.id, layer.z));
    if (key < ceiling_key) nearest = max(nearest, key);
    link = layer.next;
  }
  return nearest;
}

// The layers so far, and what they let through of all that is behind them.
struct Stack {
  vec3 colour;
  float uncovered;  // By any layer's alpha.
  vec3 through_glass;
  Lens lens;
};

vec3 transmittance_of(Stack stack) {
  return stack.uncovered + stack.through_glass;
}

void add_layer_behind(inout Stack stack, ivec2 pixel, uint64_t key) {
  uvec2 id_and_z = unpackUint2x32(key);
  Hit hit = hit_at(pass.drawn, pass.camera, pixel, id_and_z.x);
  vec3 ray = ray_through(pass.camera, pixel);
  vec3 emission;
  float alpha;
  Surface surface = evaluate_material(hit, ray, emission, alpha);
  Finish finish = evaluate_finish(hit, ray, surface, emission);
  if (!has(hit.placed, instance_blended)) alpha = 1.0;
  float depth = depth_from_z(pass.camera, uintBitsToFloat(id_and_z.y));

  vec3 transmitted = vec3(0.0);
  if (compiled(feature_glass) && finish.transmission > 0.0) {
    Reflector base = reflector_of(surface, -ray, pass.lighting.brdf_table);
    transmitted = lobes_of(surface, finish, base, pass.lighting.brdf_table).transmittance;
    transmitted *= cross_glass(stack.lens, hit, surface, pixel, depth);
  }
  VolumeLight volumes = look_up_volumes(pass.lighting.probes, position_at(pass.camera, pixel, depth),
                                        surface.face_normal, surface.normal);
  Radiance radiance = shade(pass.lighting, pass.camera, pixel, depth, surface, finish, volumes);
  vec3 arriving = alpha * transmittance_of(stack);
  vec3 own_light = pre_exposed(pass.pre_exposure, radiance.diffuse + radiance.specular + emission);
  // What is behind the layer already holds the fog in front of it, so the layer puts back the part that it blocks.
  vec4 fog = fog_at(pass.fog, pixel, depth);
  stack.colour += arriving * (own_light * fog.a + fog.rgb * (1.0 - transmitted));
  stack.through_glass = stack.through_glass * (1.0 - alpha) + arriving * transmitted;
  stack.uncovered *= 1.0 - alpha;
}

// The G-buffer has the water's surface where the visibility buffer has its bed.
bool is_under_water(ivec2 pixel, uint64_t key) {
  float opaque_depth = fetch(pass.backdrop.depth, pixel).x;
  return opaque_depth > 0.0 && depth_from_z(pass.camera, uintBitsToFloat(uint(key >> 32))) > 1.0001 * opaque_depth;
}

void main() {
  ivec2 pixel = listed_pixel(pass.tiles);
  if (!is_inside(pixel, pass.camera.size)) return;
  uint first_layer = pass.first_layers.at[pixel.y * pass.camera.size.x + pixel.x];
  if (first_layer == 0 || cell_at(pass.backdrop.hidden, uv_of(pixel, pass.camera.size)) == cell_skipped) {
    if (compiled(feature_bending | feature_frosting)) store(pass.colour, pixel, fetch(pass.backdrop.colour, pixel));
    return;
  }

  uint64_t key = ~uint64_t(0);
  Stack stack = Stack(vec3(0.0), 1.0, vec3(0.0), Lens(vec2(0.0), 0.0, 0.0, 0.0, vec4(0.0)));
  for (int i = 0; i < most_layers_shaded && max_of(transmittance_of(stack)) > least_transmittance; ++i) {
    key = nearest_behind(first_layer, key);
    if (key == 0 || is_under_water(pixel, key)) break;
    add_layer_behind(stack, pixel, key);
  }

  vec4 behind = fetch(pass.backdrop.colour, pixel);
  vec3 colour = stack.colour + stack.uncovered * behind.rgb;
  colour += stack.through_glass * seen_through(stack.lens, pixel, behind.rgb);
  store(pass.colour, pixel, vec4(min(colour, pass.pre_exposure.largest), mix(1.0, behind.a, stack.uncovered)));
  // What shows through glass moves much as the opaque surface behind does.
  store(pass.reactive, pixel, vec4(1.0 - stack.uncovered - 0.5 * max_of(stack.through_glass)));
}
