#pragma once

#include <functional>
#include <vector>

#include "kit/model.hpp"

namespace rushlight::kit {

/// One point of a tiling surface.
struct Texel {
  float height = 0;  ///< Metres.
  vec3 colour{1};    ///< Linear.
  float roughness = 1;
  float metallic = 0;
};

/// Samples `surface` over the unit square. Normals, and the dirt and shade in hollows, come from its heights.
TextureSet texture_set(int side, float metres, const std::function<Texel(vec2 uv)>& surface);

/// A picture that goes smoothly through linear colours, from the first at V = 0 to the last at V = 1.
Picture gradient(const std::vector<vec3>& colours);

/// Pitted, flaking limestone with lichen, damp in patches.
TextureSet weathered_stone();

/// Dark soil with pebbles and moss.
TextureSet mossy_earth();

/// Hammered and rusting.
TextureSet old_iron();

}  // namespace rushlight::kit
