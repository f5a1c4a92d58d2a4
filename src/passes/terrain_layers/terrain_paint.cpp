#include "passes/terrain_layers/terrain_paint.hpp"

namespace rushlight::passes {

TerrainPaintData TerrainPaint::read_by(Pass& pass) const {
  if (!layers) return {};
  // Pages hold the decals, so the shader that reads them is the same with and without.
  pass.specialise(paint_features_id,
                  pages.table ? (features & ~paints_decals) | paints_from_pages : features | paints_directly);

  TerrainPaintData data{.palette = palette,
                        .pages = {.table = pass.read(pages.table),
                                  .levels = pages.levels,
                                  .colours = pass.read(pages.colours),
                                  .reliefs = pass.read(pages.reliefs),
                                  .slot_grid = pages.colours.size / page_side}};
  data.palette.layers = pass.read(layers);
  data.palette.pieces = pass.read(pieces);
  data.palette.strips = pass.read(strips);
  return data;
}

}  // namespace rushlight::passes
