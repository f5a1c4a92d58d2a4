#pragma once

#include <functional>
#include <vector>

#include "base/math.hpp"
#include "rushlight/terrain.hpp"

namespace rushlight::test {

/// A square terrain round the origin, whose samples are the heights at their own x and z.
inline Terrain terrain_of(int samples, double metres, const std::function<double(dvec2)>& height_at) {
  std::vector<float> values;
  for (int y = 0; y < samples; ++y) {
    for (int x = 0; x < samples; ++x) {
      values.push_back(static_cast<float>(height_at((dvec2(x, y) / (samples - 1.0) - 0.5) * metres)));
    }
  }
  return {.heights = HeightMap({.width = samples, .height = samples}, std::move(values)),
          .size = {.x = metres, .y = 1, .z = metres}};
}

}  // namespace rushlight::test
