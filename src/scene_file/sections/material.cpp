#include "scene_file/sections/surface.hpp"

namespace rushlight::scene_file {
namespace {

void read_factors(Table& table, MaterialChange& change) {
  table.read("base_colour", change.base_colour, fraction);
  table.read("opacity", change.opacity, fraction);
  table.read("metallic", change.metallic, fraction);
  table.read("roughness", change.roughness, fraction);
  table.read("normal_scale", change.normal_scale, normal_scales);
  table.read("occlusion_strength", change.occlusion_strength, fraction);
  table.read("emission", change.emission);
  table.read("ior", change.ior, Range{.min = 1});
  table.read("specular_weight", change.specular_weight, fraction);
  table.read("specular_colour", change.specular_colour);

  table.read("transmission", change.transmission, fraction);
  table.read("thickness", change.thickness, not_negative);
  table.read("attenuation_colour", change.attenuation_colour, fraction);
  table.read("attenuation_distance", change.attenuation_distance, positive);
  table.read("clearcoat", change.clearcoat, fraction);
  table.read("clearcoat_roughness", change.clearcoat_roughness, fraction);
  table.read("clearcoat_normal_scale", change.clearcoat_normal_scale, normal_scales);
  table.read("sheen_colour", change.sheen_colour, fraction);
  table.read("sheen_roughness", change.sheen_roughness, fraction);

  table.read("shading", change.shading, Names{"standard", "skin", "hair", "foliage"});
  table.read("subsurface", change.subsurface, fraction);
  table.read("scatter_distance", change.scatter_distance, fraction);
  table.read("strand_angle", change.strand_angle);
  table.read("cuticle_tilt", change.cuticle_tilt, Range{.min = -10, .max = 10});
  table.read("translucency", change.translucency, fraction);

  table.read("sway", change.sway, Range{.min = 0, .max = 60});
  table.read("flutter", change.flutter, fraction);
  table.read("fur_length", change.fur_length, fraction);
  table.read("fur_spacing", change.fur_spacing, Range{.min = 0.0001, .max = 1});
  table.read("fur_lie", change.fur_lie, Range{.min = -1, .max = 1});
  table.read("fur_shells", change.fur_shells, Range{.min = 1, .max = 63});

  table.read("bloom", change.bloom, Range{.min = 0, .max = 3});
  table.read("alpha_mode", change.alpha_mode, Names{"opaque", "mask", "blend"});
  table.read("alpha_cutoff", change.alpha_cutoff, fraction);
  table.read("double_sided", change.double_sided);
  table.read("unlit", change.unlit);
}

/// Returns the value that names its file.
const Value* read_layout(Table& table, TextureMap& map) {
  const Value& file = table.need("file");
  table.read("uv_set", map.uv_set, Range{.min = 0, .max = 63});
  read_uv(table, "offset", map.offset);
  read_uv(table, "scale", map.scale);
  table.read("rotation", map.rotation);
  table.read("wrap", map.wrap, Names{"repeat", "mirror", "clamp"});
  return &file;
}

}  // namespace

std::shared_ptr<const MaterialChange> read_material(Table& table, Assets& assets) {
  const auto change = std::make_shared<MaterialChange>();
  read_factors(table, *change);

  const auto read_map = [&](std::string_view key, std::optional<TextureMap>& into) {
    const Value* file = table.find(key);
    if (file == nullptr) return;
    TextureMap& map = into.emplace();
    if (file->type == Value::Type::table) file = read_table(*file, [&](Table& keys) { return read_layout(keys, map); });
    if (!file->text().empty()) read_texture(*file, change, map.texture, assets);
  };
  read_map("base_colour_map", change->base_colour_map);
  read_map("metallic_roughness_map", change->metallic_roughness_map);
  read_map("normal_map", change->normal_map);
  read_map("occlusion_map", change->occlusion_map);
  read_map("emission_map", change->emission_map);
  read_map("specular_weight_map", change->specular_weight_map);
  read_map("specular_colour_map", change->specular_colour_map);
  read_map("transmission_map", change->transmission_map);
  read_map("thickness_map", change->thickness_map);
  read_map("clearcoat_map", change->clearcoat_map);
  read_map("clearcoat_roughness_map", change->clearcoat_roughness_map);
  read_map("clearcoat_normal_map", change->clearcoat_normal_map);
  read_map("sheen_colour_map", change->sheen_colour_map);
  read_map("sheen_roughness_map", change->sheen_roughness_map);
  read_map("subsurface_map", change->subsurface_map);
  return change;
}

}  // namespace rushlight::scene_file
