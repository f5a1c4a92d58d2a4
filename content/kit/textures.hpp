#pragma once

#include <filesystem>
#include <functional>

#include "kit/field.hpp"
#include "kit/model.hpp"

namespace rushlight::kit {

/// One point of a surface.
struct Texel {
  float height = 0;  ///< Metres.
  vec3 colour{1};    ///< Linear.
  float roughness = 1;
  float metallic = 0;
  float alpha = 1;
};

/// Over the unit square, with V running down the picture.
using Surface = std::function<Texel(vec2 uv)>;

/// Writes the three pictures of a set. Normals, dirt and shade in hollows, and wear on edges come from the heights.
void save_texture_set(const TextureSet& set, int side, const Surface& surface, const std::filesystem::path& folder);

/// The same, and NAME_height.png, which spans the heights from black to white.
void save_ground_set(const TextureSet& set, int side, const Surface& surface, const std::filesystem::path& folder);

/// Writes four channels from 0 to 1 as they are, such as the weights of layers.
void save_map(int side, const std::function<vec4(vec2 uv)>& value_at, const std::filesystem::path& path);

/// Writes 16-bit grey, in which `lowest` is black and `highest` white.
void save_heights(const Field& heights, float lowest, float highest, const std::filesystem::path& path);

/// Writes an sRGB picture of linear colours, with straight alpha.
void save_picture(ivec2 size, const std::function<vec4(vec2 uv)>& colour_at, const std::filesystem::path& path);

}  // namespace rushlight::kit
