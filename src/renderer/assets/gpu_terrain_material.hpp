#pragma once

// Terrain layers and terrain decals in the form that shaders read. The results hold for as long as the images live.

#include "passes/terrain_layers/pieces.hpp"
#include "renderer/assets/context.hpp"
#include "rushlight/terrain_layer.hpp"

namespace rushlight::renderer {

/// What the textures of a terrain layer or a terrain decal hold. Any may be null.
struct TerrainImages {
  SharedImage colour{};
  SharedImage normals{};
  SharedImage occlusion_roughness{};
  SharedImage heights{};
  SharedImage weights{};
};

/// Its altitudes are left for `altitude_band`.
passes::LayerData layer_data(Context& context, const TerrainLayer& layer, const TerrainImages& images);

/// Measured from `origin`.
passes::BandData altitude_band(const TerrainBand& band, double origin);

/// A road that needs more than `most_pieces` is cut short just past that.
std::vector<passes::PlacedPiece> decal_pieces(Context& context, const TerrainDecal& decal, const TerrainImages& images,
                                              std::size_t most_pieces);

}  // namespace rushlight::renderer
