#pragma once

#include <random>

#include "bake/normal_texel.hpp"
#include "export/texture_file.hpp"
#include "import/expectations.hpp"
#include "rushlight/rushlight.hpp"
#include "support/painting.hpp"
#include "support/scratch.hpp"

namespace rushlight::test {

/// Square facets that each lean their own way.
inline scene::Image hammered(uint side) {
  constexpr uint cell = 4;
  std::minstd_rand random;  // NOLINT(bugprone-random-generator-seed): the test must repeat.
  std::vector<vec2> slopes(std::size_t{side / cell} * (side / cell));
  for (vec2& slope : slopes) slope = (vec2(random() % 1000, random() % 1000) / 500.0F - 1.0F) * 0.5F;
  return painted(uvec2(side), [&](uint x, uint y) {
    std::array<std::uint8_t, 3> stored{};
    bake::encode_normal(vec3(slopes[y / cell * side / cell + x / cell], 1), stored.data());
    return ivec4(stored[0], stored[1], stored[2], 255);
  });
}

/// Draws a square, 2 m a side, that faces +Z. Its material's textures 0 and 1 are the files a.dds and b.ktx2, whatever
/// they hold.
class Wall : public testing::Test {
 protected:
  void write(std::string_view name, std::span<const scene::Image> mips) const {
    scratch.write(name, bytes_of(encode::texture_encoder_for(name)(mips)));
  }

  /// The wall fills the view from edge to edge.
  [[nodiscard]] View view_of(std::string_view material, std::string_view mode, int side) const {
    const std::vector<float> vertices{-1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0, 0, 1, 1, 1, 0, 0, 1, 0};
    scratch.write("wall.bin", bytes_of(vertices));
    const std::string gltf = R"({
        "asset": {"version": "2.0"}, "nodes": [{"mesh": 0}], "buffers": [{"uri": "wall.bin", "byteLength": 80}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "mode": 5, "material": 0}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 4},
                      {"bufferView": 0, "componentType": 5126, "type": "VEC2", "count": 4, "byteOffset": 48}],
        "bufferViews": [{"buffer": 0, "byteLength": 80}], "images": [{"uri": "a.dds"}, {"uri": "b.ktx2"}],
        "textures": [{"source": 0}, {"source": 1}], "materials": [)" +
                             std::string(material) + "]}";
    Scene scene(device());
    scene.add(Model::load(scratch.write("wall.gltf", gltf)));
    scene.add(Light{.type = LightType::directional, .direction = {.x = 0.1, .y = 0, .z = -1}});

    View view(scene, {.width = side, .height = side});
    view.set_camera(camera);
    view.settings().set("view.mode", std::string(mode));
    view.settings().set("taa.enabled", false);
    view.settings().set("ssao.enabled", false);
    return view;
  }

  [[nodiscard]] std::vector<float> picture_of(std::string_view material, std::string_view mode, int side) const {
    return view_of(material, mode, side).take_linear_picture({.samples = 1}).rgba;
  }

  /// Of the first pixel.
  [[nodiscard]] vec3 colour_of(std::string_view material, std::string_view mode, int side = 16) const {
    const std::vector<float> rgba = picture_of(material, mode, side);
    return {rgba[0], rgba[1], rgba[2]};
  }

  static void SetUpTestSuite() {
    const Log log = [](Severity severity, std::string_view message) {
      EXPECT_NE(severity, Severity::error) << message;
    };
    shared_device.emplace(DeviceOptions{.name = "cpu", .validate = true, .log = log});
  }
  static void TearDownTestSuite() { shared_device.reset(); }

  Scratch scratch;
  Camera camera{.position = {.x = 0, .y = 0, .z = 5}, .projection = Projection::orthographic};

 private:
  static const Device& device() { return *shared_device; }
  inline static std::optional<Device> shared_device;
};

}  // namespace rushlight::test
