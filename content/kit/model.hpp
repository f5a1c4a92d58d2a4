#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kit/mesh.hpp"
#include "rushlight/camera.hpp"
#include "rushlight/light.hpp"

namespace rushlight::kit {

/// Names the tiling pictures NAME_colour.png, NAME_normal.png and NAME_orm.png in the textures folder.
struct TextureSet {
  std::string_view name{};
  float metres = 1;  ///< The side of one tile.
};

/// The factors multiply the textures. Pictures are named without their folder or extension.
struct Material {
  std::string_view name{};
  vec3 colour{1};
  float roughness = 1;
  float metallic = 0;
  std::optional<TextureSet> textures{};  ///< With them, the mesh's UVs are in metres.
  float relief = 1;                      ///< Scales the normal map. At 0 only the set's colour is used.
  vec3 glow{0};                          ///< cd/m².
  std::string_view glow_map{};
  bool blended = false;  ///< By the alpha of `glow_map`.
  bool double_sided = false;
  float thickness = 0;  ///< Metres. Above 0, light passes through and is refracted.
  float ior = 1.5F;
  vec3 depth_colour{1};  ///< What white becomes after passing through `thickness`.
};

struct Part {
  Material material{};
  Mesh mesh{};
  std::vector<mat4> copies{mat4(1)};  ///< Each scales, then rotates, then moves.
};

/// At rest, every joint has the model's own axes.
struct Joint {
  std::string name{};
  std::optional<uint> parent{};  ///< An earlier joint.
  vec3 position{};               ///< In the model's space, as is `tip`.
  vec3 tip{};                    ///< Where its bone ends.
};

struct Pose {
  vec3 root_offset{};
  std::vector<quat> rotations{};  ///< Of each joint from its rest, in the model's space.
};

/// Poses evenly spread over a loop. The last leads back to the first.
struct Clip {
  std::string name{};
  float seconds = 1;
  std::vector<Pose> poses{};
};

struct Lamp {
  std::string name{};
  Light light{};                ///< A directional or point light, placed in the model's space.
  std::optional<uint> joint{};  ///< What carries it.
};

struct Model {
  std::vector<Part> parts{};
  std::vector<Joint> joints{};  ///< If there are any, every part is skinned to them.
  std::vector<Clip> clips{};
  std::vector<Lamp> lamps{};
  std::optional<Camera> camera{};  ///< Perspective.

  /// Adds the parts of a model with no joints, once for each place. Their meshes are stored once.
  void add(Model other, const std::vector<mat4>& places = {mat4(1)});
};

/// Beside the models.
inline constexpr std::string_view textures_folder = "textures";

/// Writes a binary glTF, which refers to its pictures by their paths. Throws `Error`.
void save_glb(const Model& model, const std::filesystem::path& path);

}  // namespace rushlight::kit
