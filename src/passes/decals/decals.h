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

struct SceneDecalList {
  Reads(DecalData) decals;  ///< Lowest first.
  Reads(uint) cells;
  CellGrid grid;
};

struct ObjectDecalList {
  Reads(DecalData) decals;  ///< By object, and on each the lowest first.
  Reads(RestPart) rest_parts;
  uint count;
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
