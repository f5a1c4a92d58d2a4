#pragma once

#include <span>
#include <vector>

#include "passes/decals/decals.h"
#include "passes/frame.hpp"

namespace rushlight::passes {

/// Its space is the scene's, or its object's model's.
struct PlacedDecal {
  PlacedDecal(const DecalData& without_rows, const dmat4& space_from_decal);

  DecalData data;
  dmat3 decal_from_space;  ///< For positions that are measured from `centre`.
  dvec3 centre;
  double radius;
};

/// In the orders that `SceneDecalList` and `ObjectDecalList` name.
struct SortedDecals {
  std::vector<PlacedDecal> in_scene;
  std::vector<PlacedDecal> on_objects;
  float least_roughness = std::numeric_limits<float>::infinity();  ///< That any of them can give a surface.
};

/// A default one is no decals, like the next.
struct SceneDecals {
  Buffer<DecalData> decals{};
  Buffer<uint> cells{};
  CellGrid grid{};

  explicit operator bool() const { return static_cast<bool>(decals); }
  SceneDecalList read_by(Pass& pass) const;
};

struct ObjectDecals {
  Buffer<DecalData> decals{};
  Buffer<RestPart> rest_parts{};
  uint count = 0;

  explicit operator bool() const { return static_cast<bool>(decals); }
  ObjectDecalList read_by(Pass& pass) const;
};

/// Bins those that are in view into the cell grid. `footprints` lie under all the others.
SceneDecals bin_scene_decals(Graph& graph, const Frame& frame, const SortedDecals& decals,
                             std::span<const PlacedDecal> footprints);

ObjectDecals upload_object_decals(Graph& graph, const Frame& frame, const SortedDecals& decals,
                                  const Buffer<RestPart>& rest_parts);

}  // namespace rushlight::passes
