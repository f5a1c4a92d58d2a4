#pragma once

#include <functional>
#include <vector>

#include "kit/mesh.hpp"

namespace rushlight::kit {

/// A smooth curve through `points`, from the first at 0 to the last at 1 (Catmull-Rom).
template <class Point>
Point along(const std::vector<Point>& points, float t) {
  const int last = static_cast<int>(points.size()) - 1;
  const float at = glm::clamp(t, 0.0F, 1.0F) * static_cast<float>(last);
  const int i = glm::min(static_cast<int>(at), last - 1);
  const float s = at - static_cast<float>(i);
  const Point from = points[i];
  const Point to = points[i + 1];
  const Point leaving = i > 0 ? (to - points[i - 1]) / 2.0F : to - from;
  const Point arriving = i + 1 < last ? (points[i + 2] - from) / 2.0F : to - from;
  return glm::mix(from, to, s * s * (3 - 2 * s)) + s * (1 - s) * ((1 - s) * leaving - s * arriving);
}

/// Gives the vertex for u and v from 0 to 1; its normal is filled in afterwards.
using Patch = std::function<Vertex(float u, float v)>;

/// Its front is the side on which u runs to the right and v upwards.
Mesh sheet(uint columns, uint rows, const Patch& patch);

/// A sheet whose last column joins its first.
Mesh sleeve(uint columns, uint rows, const Patch& patch);

/// Spins points of (radius, height) about the vertical. The outside of a solid is listed from the bottom up.
Mesh lathe(const std::vector<vec2>& profile, uint sides);

/// Follows a smooth curve through points of (x, y, z, radius). Its ends are open, and its V runs from 0 to 1.
Mesh tube(const std::vector<vec4>& path, uint sides, uint segments);

/// A flat strap along a smooth curve. `outward` gives the side that it faces at a place.
Mesh strap(const std::vector<vec3>& path, float width, float thickness, const std::function<vec3(vec3)>& outward);

/// A point on a cross-section of hanging cloth: how far it is pushed sideways (x) and out (y), within about -1 to 1.
/// `across` counts folds. They wander, merge and part as `down` grows by about 1.
vec2 fold(float across, float down, float seed);

/// How much of hanging cloth's length has frayed away, from 0 to about 1. `across` counts tatters.
float fraying(float across, float seed);

/// A closed band around the Z axis.
Mesh hoop(float radius, float thickness);

}  // namespace rushlight::kit
