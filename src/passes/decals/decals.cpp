#include "passes/decals/decals.hpp"

#include "passes/cells/cells.hpp"
#include "scene/settings.hpp"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

/// For positions that are measured from `origin`.
DecalData seen_from(const PlacedDecal& decal, dvec3 origin) {
  dmat4 decal_from_origin(decal.decal_from_space);
  decal_from_origin[3] = dvec4(decal.decal_from_space * (origin - decal.centre), 1);
  DecalData data = decal.data;
  data.rows = mat3x4(mat4(glm::transpose(decal_from_origin)));
  return data;
}

void bin(Graph& graph, const Frame& frame, const std::vector<DecalData>& in_view, Decals& decals) {
  const auto count = static_cast<uint>(in_view.size());
  decals.in_scene = graph.upload(in_view);
  decals.grid = grid_for(frame, count);
  decals.cells = cell_words(graph, "decals.cells", decals.grid);
  auto pass = graph.compute("decals.bin", shaders::decals_bin);
  pass.dispatch(binning_groups(decals.grid), BinDecals{.camera = frame.camera,
                                                       .grid = decals.grid,
                                                       .items = pass.read(decals.in_scene),
                                                       .cells = pass.write(decals.cells),
                                                       .item_count = count});
}

}  // namespace

PlacedDecal::PlacedDecal(const DecalData& without_rows, const dmat4& space_from_decal)
    : data(without_rows),
      decal_from_space(glm::inverse(dmat3(space_from_decal))),
      centre(space_from_decal[3]),
      radius(glm::length(dmat3(space_from_decal) * dvec3(0.5))) {}

uint Decals::variant() const {
  return (in_scene ? with_scene_decals : 0) | (on_objects ? with_object_decals : 0);
}

DecalLists Decals::read_by(Pass& pass) const {
  return {.in_scene = pass.read(in_scene),
          .cells = pass.read(cells),
          .on_objects = pass.read(on_objects),
          .rest_parts = pass.read(rest_parts),
          .grid = grid,
          .on_object_count = on_object_count};
}

Decals gather_decals(Graph& graph, const Frame& frame, const SortedDecals& decals,
                     std::span<const PlacedDecal> footprints, const Buffer<RestPart>& rest_parts) {
  Decals gathered;
  if (!setting::decals_enabled(frame.settings)) return gathered;

  std::vector<DecalData> in_view;
  for (const std::span<const PlacedDecal> some : {footprints, std::span(decals.in_scene)}) {
    for (const PlacedDecal& decal : some) {
      if (frame.viewpoint.sees(decal.centre, decal.radius)) in_view.push_back(seen_from(decal, frame.viewpoint.eye));
    }
  }
  if (!in_view.empty()) bin(graph, frame, in_view, gathered);
  if (decals.on_objects.empty() || !rest_parts) return gathered;

  std::vector<DecalData> on_objects;
  on_objects.reserve(decals.on_objects.size());
  for (const PlacedDecal& decal : decals.on_objects) on_objects.push_back(seen_from(decal, dvec3(0)));
  gathered.on_objects = graph.upload(on_objects);
  gathered.on_object_count = static_cast<uint>(on_objects.size());
  gathered.rest_parts = rest_parts;
  return gathered;
}

}  // namespace rushlight::passes
