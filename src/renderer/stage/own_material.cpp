#include "renderer/stage/own_material.hpp"

#include <cmath>
#include <utility>

#include "renderer/assets/gpu_material.hpp"

namespace rushlight::renderer {
namespace {

using scene::Material, scene::Slot;

/// The base of a material, or its clearcoat.
struct Layer {
  Slot normal_slot;
  Slot roughness_slot;
  float Material::* normal_scale;
  float Material::* roughness;
};

std::array<Layer, 2> layers_of(const Material& material) {
  const Slot base = material.texture(Slot::specular_glossiness) ? Slot::specular_glossiness : Slot::metallic_roughness;
  return {{
      {Slot::normal, base, &Material::normal_scale, &Material::roughness},
      {Slot::clearcoat_normal, Slot::clearcoat_roughness, &Material::clearcoat_normal_scale,
       &Material::clearcoat_roughness},
  }};
}

/// Baking folded a layer's roughness factor and its bumps into a texture (see `bake_roughness`), which cannot be done
/// again in every frame. So a changed factor scales that texture, and the shader adds the bumps that are then missing.
class Refit {
 public:
  Refit(const OwnMaterial& own, const bake::BakedModel& model)
      : own_(own), source_(model.source_materials[own.index]), baked_(model.model.materials[own.index]) {}

  /// Sets the layer's roughness in `drawn`, and returns `MaterialData::bump_weight` for it.
  float apply(const Layer& layer, Material& drawn) const {
    const float scale = own_.material.*layer.normal_scale;
    const float first_scale = source_.*layer.normal_scale;
    const bool keeps_normals = keeps(layer.normal_slot);
    if (keeps_normals && !image_in(layer.roughness_slot) && !source_.texture(layer.roughness_slot) &&
        scale == first_scale && drawn.*layer.roughness == source_.*layer.roughness) {
      drawn.texture(layer.roughness_slot) = baked_.texture(layer.roughness_slot);
      drawn.*layer.roughness = baked_.*layer.roughness;
      return 0;
    }
    if (!keeps(layer.roughness_slot)) return scale * scale;

    const float growth = rescale(layer, drawn);
    return scale * scale - (keeps_normals ? first_scale * first_scale * growth * growth * growth : 0);
  }

 private:
  [[nodiscard]] bool image_in(Slot slot) const { return own_.images.at(std::to_underlying(slot)) != nullptr; }
  /// Whether the slot still holds the model's texture.
  [[nodiscard]] bool keeps(Slot slot) const { return own_.material.texture(slot) && !image_in(slot); }

  /// Returns how much rougher than the baked texture the layer becomes.
  float rescale(const Layer& layer, Material& drawn) const {
    float& roughness = drawn.*layer.roughness;
    const float first = source_.*layer.roughness;
    const float baked = baked_.*layer.roughness;
    if (baked == first) return first > 0 ? std::min(roughness / first, 1.0F) : 1;
    if (layer.roughness_slot == Slot::specular_glossiness) {
      roughness = 1 - std::min((1 - roughness) / std::max(1 - first, 1e-6F), 1.0F);
      return 1;
    }
    if (first == 0 && roughness > 0) {
      drawn.texture(layer.roughness_slot).reset();  // A factor of 0 left nothing of it.
      return 0;
    }
    roughness = first > 0 ? roughness / first : 1;
    return roughness;
  }

  const OwnMaterial& own_;
  const Material& source_;
  const Material& baked_;
};

/// Mips keep their coverage for the usual cutoff alone, or a cutoff that is animated would bake in every frame.
bake::Treatment lasting_treatment(const Material& material, Slot slot) {
  bake::Treatment treatment = bake::treatment_of(material, slot);
  if (material.alpha_cutoff != 0.5F || material.base_colour.a != 1) treatment.alpha_threshold = 0;
  return treatment;
}

}  // namespace

OwnMaterial::OwnMaterial(const bake::BakedModel& model, uint material_index)
    : index(material_index), material(model.source_materials[index]) {
  for (std::size_t slot = 0; slot < scene::slot_count; ++slot) {
    if (material.textures[slot]) material.textures[slot] = model.model.materials[index].textures[slot];
  }
}

void OwnMaterial::prepare(Context& context, const bake::BakedModel& model, const GpuModel& gpu) {
  Material drawn = material;
  const auto [base, coat] = layers_of(material);
  const float bump_weight = Refit(*this, model).apply(base, drawn);
  const float coat_bump_weight = Refit(*this, model).apply(coat, drawn);

  SlotTextures textures{};
  for (std::size_t slot = 0; slot < scene::slot_count; ++slot) {
    if (!drawn.textures[slot]) continue;
    textures[slot] = images[slot] ? &context.upload(images[slot], lasting_treatment(drawn, static_cast<Slot>(slot)))
                                  : gpu.textures[drawn.textures[slot]->image].get();
  }
  data = material_data(context.device(), drawn, textures);

  const auto holds_bumps = [&](Slot slot) {
    if (const SharedImage& image = images.at(std::to_underlying(slot))) return !image->is_finished();
    return drawn.texture(slot) && model.textures[drawn.texture(slot)->image].bumps_in_alpha;
  };
  if (holds_bumps(Slot::normal)) data.bump_weight = bump_weight;
  if (holds_bumps(Slot::clearcoat_normal)) data.clearcoat_bump_weight = coat_bump_weight;

  flags = instance_flags_of(drawn);
  if (!tangents_fit(material, model.source_materials[index])) flags |= passes::instance_ignores_tangents;
}

}  // namespace rushlight::renderer
