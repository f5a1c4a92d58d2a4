#ifndef RUSHLIGHT_GRADE_TABLES_GLSL
#define RUSHLIGHT_GRADE_TABLES_GLSL

#include "passes/grade/grade.h"

// The entry below each channel. `fraction` is how far the channel is towards the next.
uvec3 locate(TableData table, vec3 colour, out vec3 fraction) {
  vec3 place = saturate((colour - table.domain_min) / (table.domain_max - table.domain_min)) * (table.size - 1);
  uvec3 below = min(uvec3(place), table.size - 2);
  fraction = place - vec3(below);
  return below;
}

vec3 through_curves(TableData table, vec3 colour) {
  vec3 fraction;
  uvec3 below = locate(table, colour, fraction);
  [[unroll]] for (int i = 0; i < 3; ++i) {
    colour[i] = mix(table.values.at[below[i]][i], table.values.at[below[i] + 1][i], fraction[i]);
  }
  return colour;
}

// Tetrahedral interpolation: from the cell's dark corner to its bright one, along the axes in the order of their
// fractions. Unlike trilinear, it keeps greys grey.
vec3 through_cube(TableData table, vec3 colour) {
  vec3 f;
  uvec3 strides = uvec3(1, table.size, table.size * table.size);
  uvec3 offsets = locate(table, colour, f) * strides;
  uint dark = offsets.x + offsets.y + offsets.z;
  uint bright = dark + strides.x + strides.y + strides.z;

  float most = max_of(f);
  float least = -max_of(-f);
  float middle = sum_of(f) - most - least;
  uint first_step = f.x == most ? strides.x : f.y == most ? strides.y : strides.z;
  uint last_step = f.z == least ? strides.z : f.y == least ? strides.y : strides.x;
  return table.values.at[dark].rgb * (1.0 - most) + table.values.at[dark + first_step].rgb * (most - middle) +
         table.values.at[bright - last_step].rgb * (middle - least) + table.values.at[bright].rgb * least;
}

#endif
