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

/// In the orders that `DecalLists` names.
struct SortedDecals {
  std::vector<PlacedDecal> in_scene;
  std::vector<PlacedDecal> on_objects;
  float least_roughness = std::numeric_limits<float>::infinity();  ///< That any of them can give a surface.
};

/// What the material pass lays over its surfaces. A default one is no decals.
struct Decals {
  Buffer<DecalData> in_scene{};
  Buffer<uint> cells{};
  CellGrid grid{};
  Buffer<DecalData> on_objects{};
  uint on_object_count = 0;
  Buffer<RestPart> rest_parts{};

  [[nodiscard]] uint variant() const;
  DecalLists read_by(Pass& pass) const;
};

/// Uploads the decals, and bins those of the scene that are in view into the cell grid. `footprints` lie
/// under all the others.
Decals gather_decals(Graph& graph, const Frame& frame, const SortedDecals& decals,
                     std::span<const PlacedDecal> footprints, const Buffer<RestPart>& rest_parts);

}  // namespace rushlight::passes
