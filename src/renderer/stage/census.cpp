#include "renderer/stage/census.hpp"

#include <limits>

#include "renderer/assets/gpu_material.hpp"

namespace rushlight::renderer {
namespace {

bool is_remapped(const Object& object, const Part& part) {
  const scene::Material& material = object.material_of(part);
  return (instance_flags_of(material) & passes::instance_has_more_uvs) != 0 ||
         (object.vertex_features_of(part) & passes::vertex_animation) != 0 ||
         !tangents_fit(material, object.source().source_materials[part.baked->vertices.material]);
}

}  // namespace

float least_roughness_of(const scene::Material& material) {
  const bool reflects = material.workflow != scene::Workflow::unlit && material.metallic + material.specular_weight > 0;
  if (!reflects) return std::numeric_limits<float>::infinity();
  return material.texture(scene::Slot::metallic_roughness) ? 0 : material.roughness;
}

void ObjectCensus::count(const Object& object, int sign) {
  constexpr uint layered_flags = passes::instance_blended | passes::instance_glass;
  constexpr uint cutout_flags = layered_flags | passes::instance_masked | passes::instance_furry;
  lights += sign * std::ssize(object.model().lights);
  for (const Part& part : object.parts()) {
    const scene::Material& material = object.material_of(part);
    const uint flags = instance_flags_of(material);
    instances += sign;
    meshlets += sign * std::int64_t{part.baked->lods.front().meshlet_count};
    if ((flags & cutout_flags) != 0) cutout += sign;
    if ((flags & layered_flags) != 0) {
      blended += sign;
      blended_features.count(features_of(material), sign);
    }
    features.count(features_of(material), sign);
    vertex_features.count(object.vertex_features_of(part), sign);
    if (is_remapped(object, part)) remapped += sign;
    if (material.bloom != 1) own_bloom += sign;
    const float roughness = least_roughness_of(material);
    least_roughnesses[roughness] += sign;
    if (least_roughnesses[roughness] == 0) least_roughnesses.erase(roughness);
  }
}

}  // namespace rushlight::renderer
