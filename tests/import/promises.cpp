#include "import/promises.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <stdexcept>

namespace rushlight::test {

namespace {

void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

/// For anything made of `Scalar`s alone.
template <class Scalar = float, class Element>
bool finite(const std::vector<Element>& elements) {
  const std::span scalars(reinterpret_cast<const Scalar*>(elements.data()),
                          std::span(elements).size_bytes() / sizeof(Scalar));
  return std::ranges::all_of(scalars, [](Scalar value) { return std::isfinite(value); });
}

bool is_one(double value) {
  return std::abs(value - 1) < 1e-4;
}

void check_attributes(const scene::Primitive& primitive) {
  const auto check = [&](const auto& attribute) {
    require(attribute.empty() || attribute.size() == primitive.positions.size(), "one entry a vertex");
    require(finite(attribute), "finite attributes");
  };
  check(primitive.positions);
  check(primitive.normals);
  check(primitive.tangents);
  check(primitive.colours);
  std::ranges::for_each(primitive.uv_sets, check);
  for (const scene::MorphTarget& target : primitive.morph_targets) {
    check(target.positions);
    check(target.normals);
    check(target.tangents);
  }
  for (const vec3 normal : primitive.normals) {
    require(is_one(glm::length(normal)), "unit normals");
  }
  for (const vec4 tangent : primitive.tangents) {
    require(is_one(glm::length(vec3(tangent))) && std::abs(tangent.w) == 1, "unit tangents");
  }
  for (const vec4 colour : primitive.colours) {
    require(colour == glm::clamp(colour, 0.0F, 1.0F), "colours from 0 to 1");
  }
}

void check_primitive(const scene::Model& model, const scene::Primitive& primitive) {
  require(primitive.material < model.materials.size(), "materials in range");
  require(!primitive.indices.empty(), "no empty primitive");
  require(primitive.indices.size() % (static_cast<uint>(primitive.topology) + 1) == 0, "whole lines and triangles");
  require(std::ranges::max(primitive.indices) < primitive.positions.size(), "indices in range");
  check_attributes(primitive);

  const std::size_t each = primitive.influences_per_vertex;
  require(primitive.influences.size() == each * primitive.positions.size(), "influences for each vertex");
  for (std::size_t first = 0; first < primitive.influences.size(); first += each) {
    double sum = 0;
    for (const scene::Influence& influence : std::span(&primitive.influences[first], each)) {
      sum += std::abs(influence.weight);
    }
    require(is_one(sum), "weights that sum to 1");
  }
}

void check_node(const scene::Model& model, uint index) {
  const scene::Node& node = model.nodes[index];
  require(!node.parent || node.parent < index, "parents first");
  require(finite<double>(std::vector{node.translation, node.scale}), "finite transforms");
  require(finite<double>(std::vector{node.matrix.value_or(dmat4(1))}), "finite matrices");
  require(is_one(glm::length(node.rotation)), "unit rotations");
  require(finite(node.morph_weights) && finite(node.instances), "finite weights and instances");
  require(!node.skin || node.skin < model.skins.size(), "skins in range");
  if (!node.mesh) return;

  require(node.mesh < model.meshes.size(), "meshes in range");
  for (const scene::Primitive& primitive : model.meshes[*node.mesh].primitives) {
    require(node.morph_weights.size() >= primitive.morph_targets.size(), "a weight for each target");
    for (const scene::Influence& influence : primitive.influences) {
      require(!node.skin || influence.joint < model.skins[*node.skin].joints.size(), "joints in range");
    }
  }
}

void check_channel(const scene::Model& model, const scene::Channel& channel) {
  require(channel.node < model.nodes.size() && !model.nodes[channel.node].matrix, "channels on TRS nodes");
  require(!channel.times.empty() && std::ranges::is_sorted(channel.times), "keys in order");
  require(finite(channel.times) && finite(channel.values), "finite keys");
  std::size_t width = channel.property == scene::Property::rotation ? 4 : 3;
  if (channel.property == scene::Property::morph_weights) width = model.nodes[channel.node].morph_weights.size();
  if (channel.interpolation == scene::Interpolation::cubic_spline) width *= 3;
  require(channel.values.size() == width * channel.times.size(), "values for each key");
}

void check_material(const scene::Model& model, const scene::Material& material) {
  require(finite(std::vector{vec3(material.base_colour), material.emission, material.specular_colour}),
          "finite colours");
  require(finite(std::vector{material.metallic, material.roughness, material.normal_scale, material.ior}),
          "finite factors");
  require(material.bloom >= 0 && material.bloom <= 3, "bloom from 0 to 3");
  for (const std::optional<scene::TextureUse>& use : material.textures) {
    require(!use || (use->image < model.images.size() && finite(std::vector{use->texture_from_uv})), "sound textures");
  }
}

void check_model(const scene::Model& model) {
  for (const scene::Mesh& mesh : model.meshes) {
    require(!mesh.primitives.empty(), "no empty mesh");
    std::ranges::for_each(mesh.primitives, [&](const auto& primitive) { check_primitive(model, primitive); });
  }
  for (uint node = 0; node < model.nodes.size(); ++node) {
    check_node(model, node);
  }
  for (const scene::Animation& animation : model.animations) {
    require(!animation.name.empty() && animation.duration >= 0, "named clips");
    std::ranges::for_each(animation.channels, [&](const auto& channel) { check_channel(model, channel); });
  }
  std::ranges::for_each(model.materials, [&](const auto& material) { check_material(model, material); });
  for (const scene::Image& image : model.images) {
    require(!image.rgba.empty() && image.rgba.size() == scene::packed_bytes(image.packing, image.size), "whole images");
  }
  for (const scene::Skin& skin : model.skins) {
    require(!skin.joints.empty() && std::ranges::max(skin.joints) < model.nodes.size(), "joints that are nodes");
    require(skin.joint_from_mesh.size() == skin.joints.size() && finite(skin.joint_from_mesh), "a matrix a joint");
  }
  for (const auto& [node, name, camera] : model.cameras) {
    require(node < model.nodes.size() && !name.empty(), "named cameras");
    require(camera.vertical_fov > 0 && camera.vertical_fov < 180 && camera.height > 0, "cameras that see something");
    require(camera.near_plane < camera.far_plane, "near before far");
  }
  for (const auto& [node, light] : model.lights) {
    require(node < model.nodes.size() && light.intensity >= 0 && light.range > 0, "lights that shine");
    require(light.inner_cone <= light.outer_cone && light.outer_cone <= 90, "cones in order");
  }
}

}  // namespace

std::string broken_promise(const scene::Model& model) {
  try {
    check_model(model);
  } catch (const std::logic_error& broken) {
    return broken.what();
  }
  return {};
}

}  // namespace rushlight::test
