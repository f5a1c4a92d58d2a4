#include <numbers>
#include <random>

#include "render/support/rig.hpp"

namespace rushlight::test {
namespace {

/// Triangles from under a pixel to far larger than the picture, some of them behind the camera.
scene::Primitive triangle_soup() {
  std::mt19937 random(1);  // NOLINT(cert-*,bugprone-random-generator-seed): the same soup every time.
  std::uniform_real_distribution<float> unit(-1, 1);
  const auto point = [&] { return vec3{unit(random), unit(random), unit(random)}; };
  scene::Primitive soup;
  for (uint i = 0; i < 3000; ++i) {
    const vec3 centre = 4.0F * point();
    const float size = i % 200 == 0 ? 6 : std::exp2(3 * unit(random) - 3);
    for (uint corner = 0; corner < 3; ++corner) {
      soup.positions.push_back(centre + size * point());
      soup.indices.push_back(3 * i + corner);
    }
  }
  return soup;
}

class Raster : public Rig {
 protected:
  void look_into_the_soup() {
    scene.add(model_of({{triangle_soup()}}));
    view.resize({.width = 320, .height = 200});
    view.set_camera(Camera::look_at({.x = 0.3, .y = 0.2, .z = 3}, {}));
  }
};

TEST_F(Raster, AllThreeRasterisersShowTheSameTriangles) {
  look_into_the_soup();
  set("raster.mode", "compute");
  const LinearPicture compute = buffer("triangles");
  EXPECT_GT(mean_of(compute).a, 0.5);
  for (const char* mode : {"hardware", "hybrid"}) {
    set("raster.mode", mode);
    EXPECT_LT(share_that_differs(compute, buffer("triangles")), 0.001) << mode;
  }
}

TEST_F(Raster, AllThreeRasterisersCastTheSameShadows) {
  look_into_the_soup();
  scene.add(sun({.x = 0.3, .y = -1, .z = -0.5}, std::numbers::pi));
  scene.add(Light{.intensity = 3, .position = {.x = 0, .y = 0, .z = 2}});
  set("ssao.enabled", false);
  const auto picture_by = [&](const char* mode) {
    set("raster.mode", mode);
    view.set_frame_number(0);
    return radiance();
  };
  const LinearPicture compute = picture_by("compute");
  EXPECT_GT(mean_of(compute).r, 0.05);
  EXPECT_LT(share_that_differs(compute, picture_by("hardware"), 0.01F), 0.005);
  EXPECT_LT(share_that_differs(compute, picture_by("hybrid"), 0.01F), 0.005);
}

TEST_F(Raster, OcclusionCullingSkipsWhatIsHiddenAndShowsItTheFrameItEmerges) {
  scene.add(model_of({{sphere({0, 0, 0}, 1)}}));
  const ObjectId lid = scene.add(model_of({{ground(3, 3)}}));
  set("raster.lod_error", 0.0);
  buffer("depth");
  buffer("depth");
  EXPECT_EQ(view.wait().triangles, 2U);

  scene.remove(lid);
  const LinearPicture revealed = buffer("depth");
  EXPECT_NEAR(centre_of(revealed).r, 9, 0.01);
  set("raster.occlusion_culling", false);
  EXPECT_EQ(largest_difference(revealed, buffer("depth")), 0);
}

TEST_F(Raster, ALodStraysLessThanAPixel) {
  scene.add(model_of({{sphere({0, 0, 0}, 1.5F, 96)}}));
  const LinearPicture simplified = buffer("depth");
  const std::uint64_t simplified_triangles = view.wait().triangles;
  set("raster.lod_error", 0.0);
  const LinearPicture full = buffer("depth");
  EXPECT_LT(8 * simplified_triangles, view.wait().triangles);

  const Rect middle{.x = 22, .y = 22, .width = 20, .height = 20};
  EXPECT_LT(largest_difference(cropped(simplified, middle), cropped(full, middle)), 4.0 / side);
}

TEST_F(Raster, AListThatOverflowsGrowsAndThePictureIsWhole) {
  scene::Material veil = glowing(vec3(1));
  veil.alpha_mode = scene::AlphaMode::blend;
  veil.base_colour.a = 0.1F;
  const Model sheet = model_of({{ground(3), veil}});
  for (int i = 0; i < 6; ++i) scene.add(sheet, {.position = {.y = 0.1 * i}});

  const LinearPicture picture = radiance();
  for (const ivec2 pixel : {ivec2(0), ivec2(side / 2), ivec2(side - 1)}) {
    EXPECT_NEAR(at(picture, pixel).r, 1 - std::pow(0.9, 6), 1e-3);
  }
}

}  // namespace
}  // namespace rushlight::test
