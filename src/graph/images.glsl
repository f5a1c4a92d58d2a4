// Reading and writing the images that a pass was given. gpu/bindless.hpp fills these tables.
#ifndef RUSHLIGHT_GRAPH_IMAGES_GLSL
#define RUSHLIGHT_GRAPH_IMAGES_GLSL

#include "graph/shared.h"

layout(set = 0, binding = 0) uniform texture2D float_textures[];
layout(set = 0, binding = 0) uniform utexture2D uint_textures[];
layout(set = 0, binding = 1) uniform writeonly image2D float_targets[];
layout(set = 0, binding = 1) uniform writeonly uimage2D uint_targets[];
layout(set = 0, binding = 1, r32ui) uniform uimage2D atomic_targets[];
layout(set = 0, binding = 2) uniform sampler samplers[];

uint slot_of(Texture image) {
  return image.slot_and_sampler & 0xffffu;
}

uint sampler_of(Texture image) {
  return image.slot_and_sampler >> 16;
}

bool exists(Texture image) {
  return slot_of(image) != 0;
}

bool exists(Target image) {
  return image.slot != 0;
}

// For a texture that is the same in the whole dispatch, and for one that may differ from pixel to pixel.
#define UNIFORM_SAMPLER(image) sampler2D(float_textures[slot_of(image)], samplers[sampler_of(image)])
#define VARYING_SAMPLER(image) \
  nonuniformEXT(sampler2D(float_textures[nonuniformEXT(slot_of(image))], samplers[nonuniformEXT(sampler_of(image))]))

vec4 fetch(Texture image, ivec2 pixel) {
  return texelFetch(float_textures[slot_of(image)], pixel, 0);
}

uvec4 fetch_uint(Texture image, ivec2 pixel) {
  return texelFetch(uint_textures[slot_of(image)], pixel, 0);
}

vec4 filtered(Texture image, vec2 uv) {
  return textureLod(UNIFORM_SAMPLER(image), uv, 0.0);
}

vec4 filtered(Texture image, vec2 uv, float mip) {
  return textureLod(UNIFORM_SAMPLER(image), uv, mip);
}

// The first channel of the four texels round `uv`, in reading order.
uvec4 gather_uint(Texture image, vec2 uv) {
  return textureGather(usampler2D(uint_textures[slot_of(image)], samplers[sampler_of(image)]), uv).wzxy;
}

void store(Target image, ivec2 pixel, vec4 value) {
  imageStore(float_targets[image.slot], pixel, value);
}

void store_uint(Target image, ivec2 pixel, uvec4 value) {
  imageStore(uint_targets[image.slot], pixel, value);
}

bool is_inside(ivec2 pixel, uvec2 size) {
  return all(lessThan(uvec2(pixel), size));
}

ivec2 clamp_inside(ivec2 pixel, uvec2 size) {
  return clamp(pixel, ivec2(0), ivec2(size) - 1);
}

vec2 uv_of(ivec2 pixel, uvec2 size) {
  return (vec2(pixel) + 0.5) / vec2(size);
}

#endif
