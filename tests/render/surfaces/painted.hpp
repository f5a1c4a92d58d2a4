#pragma once

// Textures, models and comparisons for the tests of decals and material changes.

#include <algorithm>
#include <numbers>

#include "render/support/rig.hpp"

namespace rushlight::test {

inline constexpr Colour red{.r = 1};
inline constexpr Colour green{.g = 1};
inline constexpr Colour blue{.b = 1};
inline constexpr vec3 grey(0.5F);

/// `paint(texel)` gives stored values from 0 to 1.
template <class Paint>
Picture painted_picture(int side, const Paint& paint) {
  Picture picture{.size = {.width = side, .height = side}};
  for (int i = 0; i < side * side; ++i) {
    const vec4 value = paint(ivec2(i % side, i / side));
    for (int channel = 0; channel < 4; ++channel) picture.rgba.push_back(std::lround(value[channel] * 255));
  }
  return picture;
}

inline Texture even(vec4 value) {
  return Texture(painted_picture(1, [&](ivec2) { return value; }));
}

inline vec4 stored_normal(vec3 normal) {
  return {glm::normalize(normal) * 0.5F + 0.5F, 1};
}

/// Red and green above, blue and nothing below.
inline Texture quarters() {
  return Texture(painted_picture(16, [](ivec2 texel) {
    if (texel.y < 8) return texel.x < 8 ? vec4(1, 0, 0, 1) : vec4(0, 1, 0, 1);
    return texel.x < 8 ? vec4(0, 0, 1, 1) : vec4(0);
  }));
}

/// A normal map whose columns lean left and right in turn.
inline Picture ridges() {
  return painted_picture(512, [](ivec2 texel) { return stored_normal({texel.x % 2 == 0 ? 0.3F : -0.3F, 0, 1}); });
}

inline scene::Material named(std::string name, scene::Material material = matt(grey)) {
  material.name = std::move(name);
  return material;
}

inline Quat turned(double degrees, dvec3 axis) {
  const double half = glm::radians(degrees) / 2;
  return to_public(dquat(std::cos(half), axis * std::sin(half)));
}

/// A skinned square of 1 m with no texture coordinates, which rests at x = -1, at twice its mesh's size. Its clip
/// "stride" carries it to x = 1 and turns it by 90 degrees about +Y.
inline Model strider() {
  scene::Primitive shape = ground(0.25F, 0.01F);
  shape.uv_sets.clear();
  shape.influences_per_vertex = 1;
  shape.influences.assign(shape.positions.size(), {.joint = 1, .weight = 1});
  scene::Model model = assemble({{shape, matt(grey)}});
  model.nodes.front().skin = 0;
  model.nodes.push_back({.translation = {-1, 0, 0}, .scale = dvec3(2)});
  model.skins.push_back({.joints = {0, 1}, .joint_from_mesh = {mat4(1), mat4(1)}});
  const float half = std::numbers::sqrt2_v<float> / 2;
  model.animations.push_back(
      {.name = "stride",
       .channels = {{.node = 1, .times = {0}, .values = {1, 0, 0}},
                    {.node = 1, .property = scene::Property::rotation, .times = {0}, .values = {0, half, 0, half}}}});
  return baked(std::move(model));
}

inline ::testing::AssertionResult is_near(vec3 value, vec3 expected, float tolerance = 0.01F) {
  if (glm::all(glm::lessThanEqual(glm::abs(value - expected), vec3(tolerance)))) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << value.x << ", " << value.y << ", " << value.z << " is not " << expected.x
                                       << ", " << expected.y << ", " << expected.z;
}

class Painted : public Rig {
 protected:
  /// At (x, z).
  vec3 value_at(const std::string& mode, dvec2 place) { return at(buffer(mode), pixel_at(place)); }
  vec3 albedo_at(dvec2 place) { return value_at("albedo", place); }

  bool runs_pass(std::string_view name) {
    view.draw();
    return std::ranges::contains(view.wait().passes, name, &PassTime::name);
  }
};

}  // namespace rushlight::test
