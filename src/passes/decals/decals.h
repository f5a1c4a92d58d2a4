#ifndef RUSHLIGHT_DECALS_DECALS_H
#define RUSHLIGHT_DECALS_DECALS_H

#include "passes/camera/camera.h"
#include "passes/cells/cells.h"
#include "passes/geometry/geometry.h"

BEGIN_SHARED(passes)

/// See `Decal`.
struct DecalData {
  mat3x4 rows;  ///< Of decal_from_world, or of decal_from_model on an object. The box runs from -0.5 to 0.5.
  vec4 colour;  ///< Alpha is the opacity.
  vec3 emission;
  uint object_id;  ///< 0 unless it is on an object.
  vec2 uv_scale;
  vec2 uv_offset;
  vec2 angle_fade;   ///< A surface gets `x * cosine + y` of it, clamped.
  float depth_fade;  ///< One over the share of its depth that fades.
  uint receivers;
  Texture colour_map;
  Texture metallic_roughness_map;
  Texture normal_map;
  Texture emission_map;
  float roughness;
  float metallic;
  float normal_scale;
  float bump_weight;  ///< See `MaterialData`.
  float colour_weight;
  float finish_weight;
  float flattening;
  uint wraps;
};
DECLARE_BUFFER(DecalData, 16)

/// An instance in its model's rest pose, which is what the decals on its object are projected onto.
struct RestPart {
  mat3x4 rows;  ///< Of model_from_mesh.
  Reads(Vertex) vertices;
  uint unused[2];
};
DECLARE_BUFFER(RestPart, 16)

// The bits of the material pass's variant.
const uint with_scene_decals = 1;
const uint with_object_decals = 2;

struct DecalLists {
  Reads(DecalData) in_scene;  ///< Lowest first.
  Reads(uint) cells;
  Reads(DecalData) on_objects;  ///< By object, and on each the lowest first.
  Reads(RestPart) rest_parts;
  CellGrid grid;
  uint on_object_count;
  uint unused;
};

struct BinDecals {
  CameraData camera;
  CellGrid grid;
  Reads(DecalData) items;
  Writes(uint) cells;
  uint item_count;
};

END_SHARED

#endif
