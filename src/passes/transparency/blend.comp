#version 460
// Shades each pixel's transparent layers, nearest first, and lays them over what is behind.

#include "passes/lighting/shade.glsl"
#include "passes/material/evaluate.glsl"
#include "passes/transparency/transparency.h"

PARAMETERS(BlendLayers);
PIXEL_SHADER;

const int most_layers_shaded = 64;
const int most_layers_searched = 512;
const float least_transmittance = 1e-4;

// Keys are laid out like the visibility buffer's pixels. Returns the largest between the two, or `floor_key` if none
// is.
uint64_t nearest_between(uint first_layer, uint64_t floor_key, uint64_t ceiling_key) {
  uint64_t nearest = floor_key;
  uint link = first_layer;
  for (int i = 0; i < most_layers_searched && link != 0; ++i) {
    Layer layer = pass.layers.at[link - 1];
    uint64_t key = packUint2x32(uvec2(layer.id, layer.z));
    if (key < ceiling_key) nearest = max(nearest, key);
    link = layer.next;
  }
  return nearest;
}

vec4 shade_layer(ivec2 pixel, uint64_t key) {
  uvec2 id_and_z = unpackUint2x32(key);
  Hit hit = hit_at(pass.drawn, pass.camera, pixel, id_and_z.x);
  vec3 emission;
  float alpha;
  Surface surface = evaluate_material(hit, ray_through(pass.camera, pixel), emission, alpha);
  float depth = depth_from_z(pass.camera, uintBitsToFloat(id_and_z.y));
  VolumeLight volumes = look_up_volumes(pass.lighting.probes, position_at(pass.camera, pixel, depth),
                                        surface.face_normal, surface.normal);
  vec4 reflection;
  Radiance radiance = shade(pass.lighting, pass.camera, pixel, depth, surface, surface.occlusion, volumes, reflection);
  return vec4(pre_exposed(pass.pre_exposure, radiance.diffuse + radiance.specular + emission), 1.0) * alpha;
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!is_inside(pixel, pass.camera.size)) return;
  uint index = pixel.y * pass.camera.size.x + pixel.x;
  uint first_layer = pass.first_layers.at[index];
  vec4 layers = vec4(0.0);

  if (first_layer != 0 && cell_at(pass.hidden, uv_of(pixel, pass.camera.size)) != cell_skipped) {
    // A layer exactly on an opaque surface, such as a painted sign, lies over it.
    uint64_t opaque_key = pass.visibility.at[index] >> 32 << 32;
    uint64_t key = ~uint64_t(0);
    for (int i = 0; i < most_layers_shaded && 1.0 - layers.a > least_transmittance; ++i) {
      key = nearest_between(first_layer, opaque_key, key);
      if (key == opaque_key) break;
      layers += (1.0 - layers.a) * shade_layer(pixel, key);
    }
    store(pass.colour, pixel, layers + (1.0 - layers.a) * fetch(pass.behind, pixel));
  }
  store(pass.reactive, pixel, vec4(layers.a));
}
