#include <limits>

#include "import/gltf/stages.hpp"
#include "import/gltf/textures.hpp"

namespace rushlight::import::gltf {

namespace {

using scene::AlphaMode;
using scene::Slot;
using scene::Workflow;

constexpr float unbounded = std::numeric_limits<float>::max();
constexpr float max_bloom = 3;

// Exporters overshoot glTF's ranges a little, so factors are clamped rather than refused.

float factor(const Field& field, float fallback, float max = 1) {
  return std::clamp(static_cast<float>(field.number_or(fallback)), 0.0F, max);
}

template <class Vector>
Vector colour(const Field& field, Vector fallback, float max = 1) {
  return glm::clamp(field.vector_or(fallback), 0.0F, max);
}

/// Reads one material, and only the textures that its workflow shows.
class MaterialReader {
 public:
  MaterialReader(const Field& root, const Field& source, Selection& images)
      : root_(root), source_(source), images_(images) {}

  scene::Material read() && {
    read_common();
    if (source_.extension("KHR_materials_unlit")) {
      material_.workflow = Workflow::unlit;
      read_base_colour();
      return std::move(material_);
    }
    if (const Field extension = source_.extension("KHR_materials_pbrSpecularGlossiness")) {
      read_specular_glossiness(extension);
    } else {
      read_base_colour();
      read_metallic_roughness();
      read_dielectric();
      read_transmission();
      read_clearcoat();
      read_sheen();
    }
    read_relief();
    read_emission();
    return std::move(material_);
  }

 private:
  void read_texture(Slot slot, const Field& info) { material_.texture(slot) = read_texture_use(root_, info, images_); }

  void read_common() {
    using enum AlphaMode;
    material_.name = source_["name"].text_or("");
    material_.double_sided = source_["doubleSided"].flag_or(false);
    material_.alpha_cutoff = factor(source_["alphaCutoff"], material_.alpha_cutoff, unbounded);
    if (const Field mode = source_["alphaMode"]) {
      material_.alpha_mode = mode.word<AlphaMode>({{"OPAQUE", opaque}, {"MASK", mask}, {"BLEND", blend}});
    }
    const Field extras = source_["extras"];
    if (extras.is_object() && extras["bloom"].is_number()) material_.bloom = factor(extras["bloom"], 1, max_bloom);
  }

  void read_base_colour() {
    const Field pbr = source_["pbrMetallicRoughness"];
    material_.base_colour = colour(pbr["baseColorFactor"], vec4(1));
    read_texture(Slot::base_colour, pbr["baseColorTexture"]);
  }

  void read_metallic_roughness() {
    const Field pbr = source_["pbrMetallicRoughness"];
    material_.metallic = factor(pbr["metallicFactor"], 1);
    material_.roughness = factor(pbr["roughnessFactor"], 1);
    read_texture(Slot::metallic_roughness, pbr["metallicRoughnessTexture"]);
  }

  void read_dielectric() {
    const float ior = factor(source_.extension("KHR_materials_ior")["ior"], material_.ior, unbounded);
    material_.ior = ior == 0 ? 0 : std::max(ior, 1.0F);

    const Field specular = source_.extension("KHR_materials_specular");
    material_.specular_weight = factor(specular["specularFactor"], 1);
    material_.specular_colour = colour(specular["specularColorFactor"], vec3(1), unbounded);
    read_texture(Slot::specular_weight, specular["specularTexture"]);
    read_texture(Slot::specular_colour, specular["specularColorTexture"]);
  }

  void read_transmission() {
    const Field transmission = source_.extension("KHR_materials_transmission");
    material_.transmission = factor(transmission["transmissionFactor"], 0);
    read_texture(Slot::transmission, transmission["transmissionTexture"]);

    const Field volume = source_.extension("KHR_materials_volume");
    material_.thickness = factor(volume["thicknessFactor"], 0, unbounded);
    material_.attenuation_colour = colour(volume["attenuationColor"], vec3(1));
    // Exporters write 0 for "no absorption".
    const float distance = factor(volume["attenuationDistance"], 0, unbounded);
    if (distance > 0) material_.attenuation_distance = distance;
    read_texture(Slot::thickness, volume["thicknessTexture"]);
  }

  void read_clearcoat() {
    const Field coat = source_.extension("KHR_materials_clearcoat");
    material_.clearcoat = factor(coat["clearcoatFactor"], 0);
    material_.clearcoat_roughness = factor(coat["clearcoatRoughnessFactor"], 0);
    material_.clearcoat_normal_scale = static_cast<float>(coat["clearcoatNormalTexture"]["scale"].number_or(1));
    read_texture(Slot::clearcoat, coat["clearcoatTexture"]);
    read_texture(Slot::clearcoat_roughness, coat["clearcoatRoughnessTexture"]);
    read_texture(Slot::clearcoat_normal, coat["clearcoatNormalTexture"]);
  }

  void read_sheen() {
    const Field sheen = source_.extension("KHR_materials_sheen");
    material_.sheen_colour = colour(sheen["sheenColorFactor"], vec3(0));
    material_.sheen_roughness = factor(sheen["sheenRoughnessFactor"], 0);
    read_texture(Slot::sheen_colour, sheen["sheenColorTexture"]);
    read_texture(Slot::sheen_roughness, sheen["sheenRoughnessTexture"]);
  }

  void read_specular_glossiness(const Field& extension) {
    material_.workflow = Workflow::specular_glossiness;
    material_.base_colour = colour(extension["diffuseFactor"], vec4(1));
    material_.specular_colour = colour(extension["specularFactor"], vec3(1));
    material_.metallic = 0;
    material_.roughness = 1 - factor(extension["glossinessFactor"], 1);
    read_texture(Slot::base_colour, extension["diffuseTexture"]);
    read_texture(Slot::specular_glossiness, extension["specularGlossinessTexture"]);
  }

  void read_relief() {
    material_.normal_scale = static_cast<float>(source_["normalTexture"]["scale"].number_or(1));
    material_.occlusion_strength = factor(source_["occlusionTexture"]["strength"], 1);
    read_texture(Slot::normal, source_["normalTexture"]);
    read_texture(Slot::occlusion, source_["occlusionTexture"]);
  }

  void read_emission() {
    const Field strength = source_.extension("KHR_materials_emissive_strength")["emissiveStrength"];
    const vec3 emission = colour(source_["emissiveFactor"], vec3(0), unbounded) * factor(strength, 1, unbounded);
    material_.emission = glm::min(emission, unbounded);
    read_texture(Slot::emission, source_["emissiveTexture"]);
  }

  const Field& root_;
  const Field& source_;
  Selection& images_;
  scene::Material material_;
};

}  // namespace

std::vector<scene::Material> read_materials(const Field& root, const Selection& materials, Selection& images) {
  std::vector<scene::Material> read;
  for (const uint index : materials.file_indices()) {
    // One past the end is absent, so it takes every default.
    const Field source = root["materials"].at(index);
    read.push_back(MaterialReader(root, source, images).read());
    if (read.back().name.empty()) read.back().name = std::to_string(index);
  }
  return read;
}

}  // namespace rushlight::import::gltf
