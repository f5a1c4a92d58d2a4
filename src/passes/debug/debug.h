#ifndef RUSHLIGHT_DEBUG_DEBUG_H
#define RUSHLIGHT_DEBUG_DEBUG_H

#include "passes/material/material.h"
#include "passes/ssao/ssao.h"

BEGIN_SHARED(passes)

// The values of `setting::ViewMode`.
const uint view_albedo = 1;
const uint view_normal = 2;
const uint view_depth = 3;
const uint view_roughness = 4;
const uint view_metallic = 5;
const uint view_ao = 6;
const uint view_motion = 7;
const uint view_emission = 8;
const uint view_diffuse_light = 9;
const uint view_object_id = 10;
const uint view_lod = 11;
const uint view_meshlets = 12;
const uint view_triangles = 13;

struct ReadBuffer {
  DrawnScene drawn;
  Reads(uint64_t) visibility;
  OcclusionData occlusion;
  uvec2 size;
  Texture depth;
  Texture surface;
  Texture motion;
  Texture light;  ///< Emission, or diffuse light.
  Target target;
  uint mode;
};

struct ShowBuffer {
  uvec2 size;
  vec2 depth_range;
  Texture values;
  Target target;
  uint mode;
};

END_SHARED

#endif
