#include <format>

#include "kit/glb/file.hpp"

namespace rushlight::kit::glb {

namespace {

Json texture(File& file, std::string_view name, std::string_view suffix = "") {
  const std::size_t image =
      file.add_once("images", {{"uri", std::format("{}/{}{}.png", textures_folder, name, suffix)}});
  return {{"index", file.add_once("textures", {{"source", image}})}};
}

void add_glow(File& file, const Material& material, Json& entry) {
  const float strength = std::max({material.glow.r, material.glow.g, material.glow.b});
  if (strength <= 0) return;
  entry["emissiveFactor"] = array_of(material.glow / strength);
  file.extend(entry, "KHR_materials_emissive_strength")["emissiveStrength"] = strength;
  if (!material.glow_map.empty()) entry["emissiveTexture"] = texture(file, material.glow_map);
  if (material.blended) {
    entry["alphaMode"] = "BLEND";
    entry["pbrMetallicRoughness"]["baseColorTexture"] = entry["emissiveTexture"];
  }
  // What reflects nothing need not be lit.
  if (material.colour == vec3(0)) file.extend(entry, "KHR_materials_specular")["specularFactor"] = 0;
}

}  // namespace

std::size_t add_material(File& file, const Material& material) {
  Json entry{{"name", material.name}, {"doubleSided", material.double_sided}};
  Json& surface = entry["pbrMetallicRoughness"];
  surface = {{"baseColorFactor", {material.colour.r, material.colour.g, material.colour.b, 1}},
             {"roughnessFactor", material.roughness},
             {"metallicFactor", material.metallic}};
  if (material.textures) surface["baseColorTexture"] = texture(file, material.textures->name, "_colour");
  if (material.textures && material.relief > 0) {
    surface["metallicRoughnessTexture"] = texture(file, material.textures->name, "_orm");
    entry["occlusionTexture"] = surface["metallicRoughnessTexture"];
    entry["normalTexture"] = texture(file, material.textures->name, "_normal");
    entry["normalTexture"]["scale"] = material.relief;
  }
  add_glow(file, material, entry);
  if (material.thickness > 0) {
    file.extend(entry, "KHR_materials_transmission")["transmissionFactor"] = 1;
    file.extend(entry, "KHR_materials_ior")["ior"] = material.ior;
    file.extend(entry, "KHR_materials_volume") = {{"thicknessFactor", material.thickness},
                                                  {"attenuationDistance", material.thickness},
                                                  {"attenuationColor", array_of(material.depth_colour)}};
  }
  return file.add_once("materials", entry);
}

}  // namespace rushlight::kit::glb
