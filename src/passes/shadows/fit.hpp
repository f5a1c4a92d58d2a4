#pragma once

// Where a light's shadow maps look.

#include <vector>

#include "passes/camera/viewpoint.hpp"
#include "rushlight/light.hpp"

namespace rushlight::passes {

struct Sphere {
  dvec3 centre{};
  double radius = 0;
};

/// What each cascade must cover, nearest first. There are fewer than `count` if one holds the whole scene. Their radii
/// stay the same while the camera turns or moves a little.
std::vector<Sphere> cascade_spheres(const Viewpoint& camera, DepthRange depths, const Box& scene, uint count);

/// It moves in whole texels only, so that shadow edges stay still.
Viewpoint fit_cascade(const Sphere& sphere, dvec3 light_direction, const Box& scene, uint side);

/// 1 for a narrow spot light, otherwise a cube's 6.
uint local_map_count(const Light& light);

/// What the light's shadows get. Only a cube has variance shadows, and a light of no size has no soft ones.
ShadowFilter filter_of(const Light& light);

Viewpoint fit_local_map(const Light& light, uint face, const Box& scene, uint side);

}  // namespace rushlight::passes
