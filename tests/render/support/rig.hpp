#pragma once

#include <gtest/gtest.h>

#include "render/support/models.hpp"
#include "render/support/pixels.hpp"
#include "rushlight/rushlight.hpp"

namespace rushlight::test {

/// The best device, shared by all the tests in a program. Any warning or validation message fails the test.
/// Where the validation layer is not installed, set RUSHLIGHT_TEST_WITHOUT_LAYERS.
const Device& shared_device();

/// Orthographic, from 10 m up, with +X to the right and +Z down the picture.
Camera from_above(double metres_seen, Vec3 centre = {});

/// `lux` falls on a surface that faces it.
Light sun(Vec3 direction, double lux);

/// An empty black scene, and a view of the 4 m square round its origin from above.
class Rig : public ::testing::Test {
 protected:
  static constexpr int side = 64;

  void set(std::string_view key, const SettingValue& value) { view.settings().set(key, value); }

  /// The middle of each pixel, with no anti-aliasing and no history.
  LinearPicture radiance();
  /// The values of one `view.mode`.
  LinearPicture buffer(const std::string& mode, int samples = 1);
  /// The finished 8-bit picture, as codes over 255.
  LinearPicture displayed(int samples = 1);

  /// Between pixels and (x, z), for the camera that the rig starts with.
  static ivec2 pixel_at(dvec2 place) { return glm::floor((place / 4.0 + 0.5) * double{side}); }
  static dvec2 place_of(ivec2 pixel) { return ((dvec2(pixel) + 0.5) / double{side} - 0.5) * 4.0; }

  Rig();

  // NOLINTBEGIN(*-non-private-member-variables-in-classes): tests are subclasses.
  Scene scene;
  View view;
  // NOLINTEND(*-non-private-member-variables-in-classes)
};

}  // namespace rushlight::test
