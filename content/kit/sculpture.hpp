#pragma once

// Modelling in clay: shapes are signed distances, which are blended, carved and then turned into triangles.

#include <functional>
#include <vector>

#include "kit/mesh.hpp"

namespace rushlight::kit {

/// Metres to a surface, negative inside it. It may fall short of the true distance, but must not exceed it by much.
using Shape = std::function<float(vec3)>;

Shape ball(vec3 centre, float radius);
Shape ellipsoid(vec3 centre, vec3 radii);
/// Tapers between two balls of (x, y, z, radius).
Shape limb(vec4 from, vec4 to);
Shape rounded_box(vec3 centre, vec3 half_size, float rounding);
/// All that lies on the side of a plane that `normal` points to.
Shape beyond(vec3 point, vec3 normal);
/// After a rotation, a move or a mirroring.
Shape placed(Shape shape, const mat4& place);
/// With its mirror image in X. The shape is given on the +X side.
Shape paired(Shape shape);

/// A `blend` is the width in metres over which a shape melts into what is there.
class Sculpture {
 public:
  void add(Shape shape, float blend = 0);
  void carve(Shape shape, float blend = 0);

  /// Limbs along a smooth curve through points of (x, y, z, radius).
  void add_curve(const std::vector<vec4>& path, float blend);
  void carve_curve(const std::vector<vec4>& path, float blend);

  /// Raises the finished surface by a height in metres, which must stay within about two cells.
  void emboss(std::function<float(vec3)> height) { relief_ = std::move(height); }

  /// The surface between two corners, sampled every `cell` metres and simplified to about `triangles`. It has no UVs.
  [[nodiscard]] Mesh meshed(vec3 low, vec3 high, float cell, std::size_t triangles) const;

  struct Step {
    Shape shape{};
    float blend = 0;
    bool carves = false;
  };

 private:
  std::vector<Step> steps_;
  std::function<float(vec3)> relief_;
};

}  // namespace rushlight::kit
