#pragma once

#include <gtest/gtest.h>

#include <array>
#include <nlohmann/json.hpp>

#include "cli/process.hpp"

namespace rushlight::test {

/// A grey square, 2 m a side, that faces +Z and glows with 4 cd/m². Its first clip moves it along +Z and its second
/// along +X, both at 1 m/s for 2 s. Two orthographic cameras, 4 m high, look at it from 5 m and from 8 m.
inline constexpr std::string_view square_gltf = R"({
  "asset": {"version": "2.0"},
  "extensionsUsed": ["KHR_materials_emissive_strength"],
  "scenes": [{"nodes": [0, 1, 2]}],
  "nodes": [{"mesh": 0}, {"name": "near", "camera": 0, "translation": [0, 0, 5]},
            {"name": "far", "camera": 1, "translation": [0, 0, 8]}],
  "cameras": [
    {"name": "near", "type": "orthographic", "orthographic": {"xmag": 2, "ymag": 2, "znear": 0.1, "zfar": 20}},
    {"name": "far", "type": "orthographic", "orthographic": {"xmag": 2, "ymag": 2, "znear": 0.1, "zfar": 20}}],
  "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 5, "material": 0}]}],
  "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0.5, 0.5, 0.5, 1], "metallicFactor": 0},
                 "doubleSided": true, "emissiveFactor": [1, 1, 1],
                 "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 4}}}],
  "animations": [
    {"name": "approach", "samplers": [{"input": 1, "output": 2}],
     "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]},
    {"name": "slide", "samplers": [{"input": 1, "output": 3}],
     "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}],
  "accessors": [
    {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 4, "min": [-1, -1, 0], "max": [1, 1, 0]},
    {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "type": "SCALAR", "count": 2, "min": [0], "max": [2]},
    {"bufferView": 0, "byteOffset": 56, "componentType": 5126, "type": "VEC3", "count": 2},
    {"bufferView": 0, "byteOffset": 80, "componentType": 5126, "type": "VEC3", "count": 2}],
  "bufferViews": [{"buffer": 0, "byteLength": 104}],
  "buffers": [{"uri": "square.bin", "byteLength": 104}]
})";

inline constexpr std::array<float, 26> square_bin = {
    -1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0,  // Corners.
    0,  2,                                   // Key times.
    0,  0,  0, 0, 0,  2,                     // approach
    0,  0,  0, 2, 0,  0,                     // slide
};

/// A folder with square.gltf, and with no_camera.gltf: the same without its cameras.
class Program : public ::testing::Test {
 protected:
  Program() {
    scratch.write("square.gltf", square_gltf);
    scratch.write("square.bin", {reinterpret_cast<const char*>(square_bin.data()), sizeof square_bin});
    auto gltf = nlohmann::json::parse(square_gltf);
    gltf["scenes"][0]["nodes"] = {0};
    gltf["nodes"] = nlohmann::json::array({gltf["nodes"][0]});
    gltf.erase("cameras");
    scratch.write("no_camera.gltf", gltf.dump());
  }

  [[nodiscard]] Outcome rushlight(const Words& arguments) const {
    return run_process(scratch.folder(), Words{RUSHLIGHT_PROGRAM} + arguments);
  }

  Scratch scratch;
};

}  // namespace rushlight::test
