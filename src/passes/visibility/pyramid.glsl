#ifndef RUSHLIGHT_VISIBILITY_PYRAMID_GLSL
#define RUSHLIGHT_VISIBILITY_PYRAMID_GLSL

#include "passes/visibility/pyramid.h"

// The shape is read in place, as `pass.shape`: a copy of it would put its array in slow memory.

uvec2 pyramid_size(uint level) {
  return ((pass.shape.view_size - 1) >> (level + pyramid_base_shift)) + 1;
}

uint pyramid_index(uint level, uvec2 texel) {
  return pass.shape.level_starts[level] + texel.y * pyramid_size(level).x + texel.x;
}

#endif
