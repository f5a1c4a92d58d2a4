#include "renderer/assets/gpu_terrain_material.hpp"

#include <cmath>
#include <utility>

#include "renderer/assets/gpu_material.hpp"

namespace rushlight::renderer {
namespace {

static_assert(passes::layer_limit == max_terrain_layers);
static_assert(passes::tiling_turned == std::to_underlying(Tiling::turned));
static_assert(passes::tiling_regular == std::to_underlying(Tiling::regular));

constexpr float no_limit = 1e9F;
/// The size of the largest notches in a decal's ragged edge, over the width of its fade.
constexpr double notch_size = 2;

graph::Texture handle_for(Context& context, const SharedImage& image, const bake::Treatment& treatment,
                          const gpu::SamplerState& sampler) {
  return image ? handle_of(context.device(), context.upload(image, treatment), sampler) : graph::Texture{};
}

float aspect_of(const TerrainImages& images) {
  for (const SharedImage& image : {images.colour, images.normals, images.occlusion_roughness, images.heights}) {
    if (image) return static_cast<float>(image->size.x) / static_cast<float>(image->size.y);
  }
  return 1;
}

passes::TerrainMaterialData material_data(Context& context, const TerrainMaterial& material,
                                          const TerrainImages& images, const gpu::SamplerState& sampler,
                                          bool see_through) {
  const bool has_bumps = images.normals && !images.normals->is_finished();
  return {.colour_map = handle_for(context, images.colour, {.srgb = true, .see_through = see_through}, sampler),
          .normal_map = handle_for(context, images.normals, bake::treatment_of({}, scene::Slot::normal), sampler),
          .occlusion_roughness_map = handle_for(context, images.occlusion_roughness, {}, sampler),
          .height_map = handle_for(context, images.heights, {}, sampler),
          .tint = to_glm(material.tint),
          .roughness = static_cast<float>(material.roughness),
          .normal_scale = static_cast<float>(material.normal_scale),
          .bump_weight = has_bumps ? static_cast<float>(material.normal_scale * material.normal_scale) : 0,
          .occlusion_strength = static_cast<float>(material.occlusion_strength),
          .sparkle = static_cast<float>(material.sparkle),
          .aspect = aspect_of(images)};
}

passes::BandData slope_band(const TerrainBand& band) {
  passes::BandData data = altitude_band(band, 0);
  if (band.min <= 0) data.min = -no_limit;
  if (band.max >= 90) data.max = no_limit;
  return data;
}

/// Of a patch's middle, or through a road's points, in the scene.
std::vector<dvec2> line_of(const TerrainDecal& decal, std::size_t most_pieces) {
  std::vector<dvec2> points;
  points.reserve(decal.points.size());
  for (const Vec3& point : decal.points) points.emplace_back(point.x, point.z);
  std::vector<dvec2> line{{0, -decal.length / 2}, {0, decal.length / 2}};
  if (!points.empty()) line = passes::smooth_curve(points, most_pieces);

  const double angle = glm::radians(decal.rotation);
  const glm::dmat2 turn(std::cos(angle), -std::sin(angle), std::sin(angle), std::cos(angle));
  for (dvec2& point : line) point = turn * point + dvec2(decal.position.x, decal.position.z);
  return line;
}

}  // namespace

passes::BandData altitude_band(const TerrainBand& band, double origin) {
  return {.min = static_cast<float>(band.min - origin),
          .max = static_cast<float>(band.max - origin),
          .sharpness = static_cast<float>(1 / std::max(band.fade, 1e-6))};
}

passes::LayerData layer_data(Context& context, const TerrainLayer& layer, const TerrainImages& images) {
  constexpr gpu::SamplerState repeating{.wrap_u = gpu::Wrap::repeat, .wrap_v = gpu::Wrap::repeat, .anisotropic = true};
  return {.material = material_data(context, layer.material, images, repeating, false),
          .border = {.raggedness = static_cast<float>(layer.raggedness),
                     .ragged_size = static_cast<float>(layer.ragged_size),
                     .softness = static_cast<float>(layer.softness)},
          .altitude = {},
          .slope = slope_band(layer.slope),
          .weight_map = handle_for(context, images.weights, {}, {}),
          .weight_channel = std::to_underlying(layer.weight_channel),
          .weight_map_width = static_cast<float>(layer.weight_map.size().width),
          .weight = static_cast<float>(layer.weight),
          .tiling = std::to_underlying(layer.tiling),
          .tile_size = static_cast<float>(layer.tile_size),
          .broad_size = static_cast<float>(layer.broad_size),
          .broad_strength = static_cast<float>(layer.broad_strength),
          .variation = static_cast<float>(layer.variation),
          .trail_depth = static_cast<float>(layer.trail_depth)};
}

std::vector<passes::PlacedPiece> decal_pieces(Context& context, const TerrainDecal& decal, const TerrainImages& images,
                                              std::size_t most_pieces) {
  const bool is_road = !decal.points.empty();
  const gpu::SamplerState sampler{.wrap_u = decal.uv_scale.u > 1 ? gpu::Wrap::repeat : gpu::Wrap::clamp,
                                  .wrap_v = decal.uv_scale.v > 1 || is_road ? gpu::Wrap::repeat : gpu::Wrap::clamp,
                                  .anisotropic = true};
  const double map_length = is_road ? decal.width / aspect_of(images) : decal.length;

  passes::DecalPiece look{};
  look.material = material_data(context, decal.material, images, sampler, true);
  look.border = {.raggedness = static_cast<float>(decal.raggedness),
                 .ragged_size = static_cast<float>(std::max(notch_size * decal.edge_fade, 0.01)),
                 .softness = static_cast<float>(decal.softness)};
  look.uv_per_metre = dvec2(decal.uv_scale.u / decal.width, decal.uv_scale.v / map_length);
  look.width = static_cast<float>(decal.width);
  look.edge_fade = static_cast<float>(decal.edge_fade);
  look.opacity = static_cast<float>(decal.opacity);
  return passes::pieces_along(line_of(decal, most_pieces), look);
}

}  // namespace rushlight::renderer
