#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "kit/mesh.hpp"
#include "rushlight/camera.hpp"
#include "rushlight/light.hpp"
#include "rushlight/picture.hpp"

namespace rushlight::kit {

struct TextureSet {
  float metres = 1;  ///< The side of one tile.
  Picture colour{};
  Picture normal{};
  Picture occlusion_roughness_metallic{};
};

/// A mesh and its material. The factors multiply the textures.
struct Part {
  std::string name{};
  Mesh mesh{};
  vec3 colour{1};
  float roughness = 1;
  float metallic = 0;
  const TextureSet* textures = nullptr;  ///< With them, the mesh's UVs are in metres.
  float glow = 0;                        ///< cd/m² where `glow_map` is white.
  std::optional<Picture> glow_map{};
  bool double_sided = false;
};

struct Model {
  std::vector<Part> parts{};
  std::vector<Light> lights{};  ///< Directional and point lights.
  Camera camera{};              ///< Perspective.
};

/// Writes a binary glTF. Throws `Error`.
void save_glb(const Model& model, const std::filesystem::path& path);

}  // namespace rushlight::kit
