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

SceneDecals binned(Graph& graph, const Frame& frame, const std::vector<DecalData>& in_view) {
  const auto count = static_cast<uint>(in_view.size());
  const CellGrid grid = grid_for(frame, count);
  const SceneDecals all{
      .decals = graph.upload(in_view), .cells = cell_words(graph, "decals.cells", grid), .grid = grid};
  auto pass = graph.compute("decals.bin", shaders::decals_bin);
  pass.dispatch(binning_groups(grid), BinDecals{.camera = frame.camera,
                                                .grid = grid,
                                                .items = pass.read(all.decals),
                                                .cells = pass.write(all.cells),
                                                .item_count = count});
  return all;
}

}  // namespace

PlacedDecal::PlacedDecal(const DecalData& without_rows, const dmat4& space_from_decal)
    : data(without_rows),
      decal_from_space(glm::inverse(dmat3(space_from_decal))),
      centre(space_from_decal[3]),
      radius(glm::length(dmat3(space_from_decal) * dvec3(0.5))) {}

SceneDecalList SceneDecals::read_by(Pass& pass) const {
  return {.decals = pass.read(decals), .cells = pass.read(cells), .grid = grid};
}

ObjectDecalList ObjectDecals::read_by(Pass& pass) const {
  return {.decals = pass.read(decals), .rest_parts = pass.read(rest_parts), .count = count};
}

SceneDecals bin_scene_decals(Graph& graph, const Frame& frame, const SortedDecals& decals,
                             std::span<const PlacedDecal> footprints) {
  if (!setting::decals_enabled(frame.settings)) return {};
  std::vector<DecalData> in_view;
  for (const std::span<const PlacedDecal> some : {footprints, std::span(decals.in_scene)}) {
    for (const PlacedDecal& decal : some) {
      if (frame.viewpoint.sees(decal.centre, decal.radius)) in_view.push_back(seen_from(decal, frame.viewpoint.eye));
    }
  }
  return in_view.empty() ? SceneDecals{} : binned(graph, frame, in_view);
}

ObjectDecals upload_object_decals(Graph& graph, const Frame& frame, const SortedDecals& decals,
                                  const Buffer<RestPart>& rest_parts) {
  if (!setting::decals_enabled(frame.settings) || decals.on_objects.empty() || !rest_parts) return {};
  std::vector<DecalData> on_objects;
  on_objects.reserve(decals.on_objects.size());
  for (const PlacedDecal& decal : decals.on_objects) on_objects.push_back(seen_from(decal, dvec3(0)));
  return {.decals = graph.upload(on_objects), .rest_parts = rest_parts, .count = static_cast<uint>(on_objects.size())};
}

}  // namespace rushlight::passes
