#ifndef RUSHLIGHT_MATERIAL_MATERIAL_H
#define RUSHLIGHT_MATERIAL_MATERIAL_H

#include "passes/camera/camera.h"
#include "passes/decals/decals.h"
#include "passes/exposure/pre_exposure.h"
#include "passes/hidden/hidden.h"
#include "passes/swarm/animals.h"
#include "passes/terrain/ground.h"
#include "passes/terrain_layers/terrain_layers.h"
#include "passes/tiles/tiles.h"
#include "passes/visibility/visibility.h"

BEGIN_SHARED(passes)

/// What it takes to get from a triangle's id back to its surface.
struct DrawnScene {
  mat4 clip_from_world;
  SceneData scene;
  Reads(Cluster) clusters;
  DrawnSwarmData swarm;
};

/// Each kind of surface has a variant of the material pass.
const uint kind_plain = 0;   ///< A mesh with none of what the next kind has.
const uint kind_ornate = 1;  ///< A mesh that sways, has fur or a finish, or is `instance_remapped`.
const uint kind_terrain = 2;
const uint kind_swarm = 3;

struct ResolveMaterials {
  CameraData camera;
  DrawnScene drawn;
  GroundData ground;
  TerrainPaintData paint;
  ObjectDecalList decals;
  PreExposureData pre_exposure;
  HiddenMask hidden;
  Reads(uint64_t) visibility;
  ReadsList(uint) tiles;  ///< Unbound for plain meshes, whose variant runs over the picture and fills the next three.
  TileSet terrain_tiles;
  TileSet swarm_tiles;
  TileSet ornate_tiles;
  TileSet finish_tiles;
  TileSet skin_tiles;
  Target finish;
  Target depth;
  Target surface;
  Target motion;
  Target emission;
  Target substrate;
  uint ornate_flags;     ///< The `instance_` bits that make a mesh ornate, of those that the settings leave on.
  uint ornate_features;  ///< Likewise the `feature_` bits.
};

END_SHARED

#endif
