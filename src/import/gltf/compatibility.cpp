#include <array>
#include <set>

#include "base/text.hpp"
#include "import/gltf/stages.hpp"

namespace rushlight::import::gltf {

namespace {

constexpr auto supported_extensions = std::to_array<std::string_view>({
    "EXT_mesh_gpu_instancing",
    "EXT_meshopt_compression",
    "EXT_texture_webp",
    "KHR_draco_mesh_compression",
    "KHR_lights_punctual",
    "KHR_materials_clearcoat",
    "KHR_materials_emissive_strength",
    "KHR_materials_ior",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_sheen",
    "KHR_materials_specular",
    "KHR_materials_transmission",
    "KHR_materials_unlit",
    "KHR_materials_volume",
    "KHR_mesh_quantization",
    "KHR_meshopt_compression",
    "KHR_texture_transform",
    "MSFT_texture_dds",
});

std::vector<std::string> unsupported_among(const Field& extensions) {
  std::set<std::string> names;
  for (const Field& name : extensions.items()) {
    if (!std::ranges::contains(supported_extensions, name.text())) names.insert(excerpt(name.text()));
  }
  return {names.begin(), names.end()};
}

}  // namespace

std::vector<std::string> check_compatibility(const Field& root) {
  const Field asset = root["asset"];
  if (!asset) fail("is not glTF 2.0: it has no \"asset\"");
  const std::string_view version = asset["version"].text();
  if (version != "2" && !version.starts_with("2.")) asset["version"].fail_expecting("2.0");
  if (asset["minVersion"].text_or("2.0") != "2.0") asset["minVersion"].fail_expecting("2.0");

  const Field required = root["extensionsRequired"];
  const std::vector<std::string> missing = unsupported_among(required);
  if (!missing.empty()) required.fail("{} {} not supported", listed(missing), missing.size() == 1 ? "is" : "are");
  return unsupported_among(root["extensionsUsed"]);
}

}  // namespace rushlight::import::gltf
