#include "rushlight/camera.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "base/math.hpp"

namespace rushlight {
namespace {

void expect_axis(const Camera& camera, dvec3 own, dvec3 in_world) {
  EXPECT_NEAR(glm::distance(to_glm(camera.rotation) * own, glm::normalize(in_world)), 0, 1e-9);
}

/// How far the furthest corner lies from the picture's middle, with 1 at its edge. All must be beyond the near plane.
double fill_of(const Camera& camera, const Bounds& bounds, Size size) {
  const double slope_y = std::tan(glm::radians(camera.vertical_fov) / 2);
  const double slope_x = slope_y * size.width / size.height;
  double fill = 0;
  for (int corner = 0; corner < 8; ++corner) {
    const dvec3 point =
        glm::mix(to_glm(bounds.min), to_glm(bounds.max), glm::bvec3(corner & 1, corner & 2, corner & 4));
    const dvec3 seen = glm::conjugate(to_glm(camera.rotation)) * (point - to_glm(camera.position));
    EXPECT_GT(-seen.z, camera.near_plane);
    fill = std::max({fill, std::abs(seen.x / seen.z) / slope_x, std::abs(seen.y / seen.z) / slope_y});
  }
  return fill;
}

TEST(Camera, LookAtFacesItsTargetAndStaysLevel) {
  const Camera camera = Camera::look_at({1, 2, 3}, {4, -2, 7});
  EXPECT_EQ(camera.position, (Vec3{1, 2, 3}));
  expect_axis(camera, {0, 0, -1}, {3, -4, 4});
  expect_axis(camera, {1, 0, 0}, {-4, 0, 3});
}

TEST(Camera, LookAtCopesWithVerticalAndMissingDirections) {
  expect_axis(Camera::look_at({0, 5, 0}, {}), {0, 0, -1}, {0, -1, 0});
  expect_axis(Camera::look_at({0, 5, 0}, {}), {0, 1, 0}, {0, 0, -1});
  expect_axis(Camera::look_at({}, {0, 5, 0}), {0, 0, -1}, {0, 1, 0});
  EXPECT_EQ(Camera::look_at({1, 1, 1}, {1, 1, 1}).rotation, Quat{});
}

TEST(Camera, FramingFitsSnuglyThroughAWholeOrbit) {
  for (const dvec3 half :
       {dvec3(1), dvec3(1, 1, 0), dvec3(5, 0, 5), dvec3(0, 3, 0), dvec3(1e-6), dvec3(1e6, 1e5, 1e4)}) {
    for (const Size size : {Size{1920, 1080}, Size{100, 400}}) {
      const dvec3 centre(30, -20, 10);
      const Bounds bounds{to_public(centre - half), to_public(centre + half)};
      const Camera camera = Camera::framing(bounds, size);
      EXPECT_GT(camera.position.z, centre.z);
      EXPECT_GT(camera.near_plane, glm::length(half) / 1000);

      double fill = 0;
      for (int degrees = 0; degrees < 360; degrees += 5) {
        fill = std::max(fill, fill_of(camera.orbited(to_public(centre), degrees), bounds, size));
      }
      EXPECT_LT(fill, 1);
      EXPECT_GT(fill, 0.9);
    }
  }
}

TEST(Camera, FramingNothingOrAPointStillSeesThePlace) {
  const Size size{64, 64};
  const Box nothing;
  EXPECT_LT(fill_of(Camera::framing({to_public(nothing.min), to_public(nothing.max)}, size), {}, size), 1e-9);
  const Bounds point{{5, 6, 7}, {5, 6, 7}};
  EXPECT_LT(fill_of(Camera::framing(point, size), point, size), 1e-9);
}

TEST(Camera, OrbitsAnticlockwiseSeenFromAbove) {
  const Camera camera = Camera::look_at({1, 2, 5}, {1, 2, 1}).orbited({1, 0, 1}, 90);
  EXPECT_NEAR(glm::distance(to_glm(camera.position), dvec3(5, 2, 1)), 0, 1e-9);
  expect_axis(camera, {0, 0, -1}, {-1, 0, 0});
}

}  // namespace
}  // namespace rushlight
