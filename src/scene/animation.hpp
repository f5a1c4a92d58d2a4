#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/math.hpp"

namespace rushlight::scene {

enum class Property : std::uint8_t { translation, rotation, scale, morph_weights };
enum class Interpolation : std::uint8_t { step, linear, cubic_spline };

/// The keys of one property of one node.
struct Channel {
  uint node = 0;
  Property property = Property::translation;
  Interpolation interpolation = Interpolation::linear;
  std::vector<float> times{};  ///< Seconds, never decreasing. At least one.
  /// Key after key: 3 floats, 4 (x, y, z, w) for a rotation, or as many as the node has morph weights. A cubic
  /// spline's key is three such values: in-tangent, value, out-tangent.
  std::vector<float> values{};
};

struct Animation {
  std::string name{};   ///< Never empty: the index in the file stands in.
  double duration = 0;  ///< Seconds from 0 to the last key.
  std::vector<Channel> channels{};
};

}  // namespace rushlight::scene
