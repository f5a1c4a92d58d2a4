#pragma once

#include <array>

#include "render/support/rig.hpp"
#include "support/scratch.hpp"

namespace rushlight::test {

/// A white matt square, 1 m a side, that faces +Y. Its material is "stone". Clip "walk" moves it along +Z and "run"
/// along +X, both at 1 m/s for 2 s.
inline constexpr std::string_view tile_gltf = R"({
  "asset": {"version": "2.0"}, "extensionsUsed": ["KHR_materials_specular"],
  "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
  "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 5, "material": 0}]}],
  "materials": [{"name": "stone", "pbrMetallicRoughness": {"metallicFactor": 0},
                 "extensions": {"KHR_materials_specular": {"specularFactor": 0}}}],
  "animations": [
    {"name": "walk", "samplers": [{"input": 1, "output": 2}],
     "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]},
    {"name": "run", "samplers": [{"input": 1, "output": 3}],
     "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}],
  "accessors": [
    {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 4, "min": [-0.5, 0, -0.5], "max": [0.5, 0, 0.5]},
    {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "type": "SCALAR", "count": 2, "min": [0], "max": [2]},
    {"bufferView": 0, "byteOffset": 56, "componentType": 5126, "type": "VEC3", "count": 2},
    {"bufferView": 0, "byteOffset": 80, "componentType": 5126, "type": "VEC3", "count": 2}],
  "bufferViews": [{"buffer": 0, "byteLength": 104}],
  "buffers": [{"uri": "tile.bin", "byteLength": 104}]
})";

inline constexpr std::array<float, 26> tile_bin = {
    -0.5, 0, 0.5, 0.5, 0, 0.5, -0.5, 0, -0.5, 0.5, 0, -0.5,  // Corners.
    0,    2,                                                 // Key times.
    0,    0, 0,   0,   0, 2,                                 // walk
    0,    0, 0,   2,   0, 0,                                 // run
};

inline ::testing::AssertionResult near(dvec3 actual, dvec3 expected, double tolerance = 1e-6) {
  if (glm::distance(actual, expected) <= tolerance) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << std::format("({}, {}, {}) is not ({}, {}, {})", actual.x, actual.y, actual.z,
                                                      expected.x, expected.y, expected.z);
}

/// A rig, and a folder with tile.gltf. A camera shows where a thing is, so most tests place cameras.
class SceneFiles : public Rig {
 protected:
  SceneFiles() {
    scratch.write("tile.gltf", tile_gltf);
    scratch.write("tile.bin", {reinterpret_cast<const char*>(tile_bin.data()), sizeof tile_bin});
  }

  /// The version is line 1, so `text` starts on line 2.
  std::filesystem::path write(std::string_view name, std::string_view text) {
    return scratch.write(name, std::format("version = 1\n{}", text));
  }

  SceneInstance place(std::string_view text) { return {scene, SceneFile::load(write("scene.toml", text))}; }

  static dvec3 position_of(const SceneInstance& instance, std::string_view camera = "0") {
    return to_glm(instance.camera(camera).position);
  }
  static dvec3 gaze_of(const SceneInstance& instance, std::string_view camera = "0") {
    return to_glm(instance.camera(camera).rotation) * dvec3(0, 0, -1);
  }
  static std::vector<dvec3> positions_of(const SceneInstance& instance) {
    std::vector<dvec3> all;
    for (const std::string& camera : instance.cameras()) all.push_back(position_of(instance, camera));
    return all;
  }

  [[nodiscard]] dvec3 middle_of_scene() const {
    return (to_glm(scene.bounds().min) + to_glm(scene.bounds().max)) / 2.0;
  }

  Scratch scratch;  // NOLINT(*-non-private-member-variables-in-classes): tests are subclasses.
};

}  // namespace rushlight::test
