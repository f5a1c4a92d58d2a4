#pragma once

#include <algorithm>
#include <numbers>
#include <optional>

#include "render/support/rig.hpp"

namespace rushlight::test {

inline constexpr double pi = std::numbers::pi;

/// A unit vector `degrees` from +Y, turned `azimuth` degrees from +X towards +Z.
inline dvec3 leaning(double degrees, double azimuth = 0) {
  const dvec2 angles = glm::radians(dvec2(degrees, azimuth));
  return {std::sin(angles.x) * std::cos(angles.y), std::cos(angles.x), std::sin(angles.x) * std::sin(angles.y)};
}

/// A square that faces `leaning(degrees)`.
inline scene::Primitive slope(double degrees, float half_side = 1, vec3 centre = vec3(0)) {
  return quad(centre, half_side * vec3(leaning(degrees + 90)), {0, 0, -half_side});
}

/// Gives the model's first material a texture of one row, each texel of which is a sharp stripe.
inline void add_stripes(scene::Model& model, scene::Slot slot, const std::vector<std::uint8_t>& rgba) {
  const scene::Sampler sharp{.magnify = scene::Filter::nearest, .minify = scene::Filter::nearest, .mips = {}};
  model.materials.front().texture(slot) = {.image = static_cast<uint>(model.images.size()), .sampler = sharp};
  model.images.push_back({.size = {rgba.size() / 4, 1}, .rgba = rgba});
}

/// Shows one model at a time, under one light.
class Swatch : public Rig {
 protected:
  Swatch() {
    set("ssao.enabled", false);
    set("ssr.enabled", false);
  }

  void show(scene::Model model, const Transform& transform = {}) {
    if (object_) scene.remove(*object_);
    object_ = scene.add(baked(std::move(model)), transform);
  }
  void show(const std::vector<Piece>& pieces) { show(assemble(pieces)); }

  /// 1 lux.
  void light_from(dvec3 to_light) { use(sun({.x = -to_light.x, .y = -to_light.y, .z = -to_light.z}, 1)); }
  void use(const Light& light) {
    if (light_) scene.remove(*light_);
    light_ = scene.add(light);
  }
  void light_evenly() { scene.set_environment(Environment(Colour{.r = 1, .g = 1, .b = 1})); }

  vec4 middle() { return centre_of(radiance()); }
  vec4 seen_at(dvec2 place) { return at(radiance(), pixel_at(place)); }

  bool runs(std::string_view pass) {
    view.draw();
    return std::ranges::contains(view.wait().passes, pass, &PassTime::name);
  }

 private:
  std::optional<ObjectId> object_;
  std::optional<LightId> light_;
};

}  // namespace rushlight::test
