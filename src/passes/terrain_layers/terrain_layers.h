#ifndef RUSHLIGHT_TERRAIN_LAYERS_TERRAIN_LAYERS_H
#define RUSHLIGHT_TERRAIN_LAYERS_TERRAIN_LAYERS_H

#include "passes/virtual_texture/pages.h"

BEGIN_SHARED(passes)

const uint layer_limit = 8;

// The bits of the specialisation constant `paint_features`.
const uint paint_features_id = 5;
const uint paints_directly = 1;
const uint paints_from_pages = 2;
const uint paints_into_pages = 4;
const uint paints_decals = 8;
const uint paints_trails = 16;
const uint paints_sparkle = 32;

// See `Tiling`.
const uint tiling_turned = 0;
const uint tiling_regular = 2;

/// See `TerrainMaterial`.
struct TerrainMaterialData {
  Texture colour_map;
  Texture normal_map;
  Texture occlusion_roughness_map;
  Texture height_map;
  vec3 tint;
  float roughness;
  float normal_scale;
  float bump_weight;  ///< See `MaterialData`.
  float occlusion_strength;
  float sparkle;
  float aspect;  ///< The maps' width over their height.
};

/// How partial cover is drawn. See `TerrainLayer`.
struct Border {
  float raggedness;
  float ragged_size;
  float softness;
};

struct BandData {
  float min;
  float max;
  float sharpness;  ///< One over the fade.
};

/// See `TerrainLayer`.
struct LayerData {
  TerrainMaterialData material;
  Border border;
  BandData altitude;  ///< From the terrain's corner.
  BandData slope;
  Texture weight_map;
  uint weight_channel;
  float weight_map_width;
  float weight;
  uint tiling;
  float tile_size;
  float broad_size;
  float broad_strength;
  float variation;
  float trail_depth;
};
DECLARE_BUFFER(LayerData, 16)

/// A patch, or a straight piece of a road. Lengths are in metres.
struct DecalPiece {
  TerrainMaterialData material;
  Border border;
  ivec2 start;  ///< In ticks.
  vec2 direction;
  vec2 mitres;  ///< How far its start and its end shift along it, for each metre across.
  vec2 uv_per_metre;
  float span;  ///< From its start to its end.
  float width;
  float before;  ///< How much of the road there is before it.
  float after;
  float first_v;
  float edge_fade;
  float opacity;
  float unused;
};
DECLARE_BUFFER(DecalPiece, 16)

/// The pieces' bounds are cut into this many strips along x, and as many along z.
const uint strip_count = 256;

/// A bit for each of 32 pieces, for one strip along each axis.
struct StripBits {
  uvec2 started;     ///< The piece starts in this strip or before it.
  uvec2 unfinished;  ///< It ends in this strip or after it.
};
DECLARE_BUFFER(StripBits, 16)

/// All that the terrain is painted with. Places are whole numbers of ticks from the terrain's corner.
struct Palette {
  Reads(LayerData) layers;   ///< Lowest first, and then those that show in trails.
  Reads(DecalPiece) pieces;  ///< Lowest first.
  Reads(StripBits) strips;   ///< All the words for each strip in turn.
  uint layer_count;
  uint trail_layer_count;
  ivec2 strips_start;
  ivec2 strip_width;
  vec2 size;  ///< Of the terrain, in metres.
  float ticks_per_metre;
  uint piece_count;
  vec3 anchor;  ///< A place in the world that is near the camera.
  ivec3 anchor_ticks;
};

struct TerrainPaintData {
  Palette palette;
  PageCache pages;
};

END_SHARED

#endif
