#include "render/surfaces/painted.hpp"
#include "scene_file/fixture.hpp"

namespace rushlight::test {
namespace {

class PaintedFiles : public SceneFiles {
 protected:
  PaintedFiles() {
    save(painted_picture(2, [](ivec2) { return vec4(0, 0, 0, 1); }), scratch / "level.png");
    save(painted_picture(16, [](ivec2 texel) { return vec4(0, texel.x < 8 ? 1 : 0, 0, 1); }), scratch / "west.png");
    save(Picture{.size = {.width = 2, .height = 1}, .rgba = std::vector<std::uint8_t>(8)}, scratch / "wide.png");
  }

  /// `text` starts on line 5.
  static std::string on_terrain(std::string_view text) {
    return std::format("[terrain]\nheights = 'level.png'\nsize = [16, 1, 16]\n{}", text);
  }

  ::testing::AssertionResult is_refused(std::string_view text, std::string_view cause) {
    try {
      place(on_terrain(text));
    } catch (const Error& error) {
      if (std::string_view(error.what()).contains(cause)) return ::testing::AssertionSuccess();
      return ::testing::AssertionFailure() << error.what();
    }
    return ::testing::AssertionFailure() << "it loads";
  }
};

TEST_F(PaintedFiles, PlaceLayersAndDecals) {
  const SceneInstance instance = place(on_terrain(R"(
    [[terrain.layer]]
    tint = [1, 0, 0]
    variation = 0
    [[terrain.layer]]
    tint = [0, 1, 0]
    variation = 0
    weight_map = "west.png"
    weight_channel = "g"
    [[terrain_decal]]
    tint = [0, 0, 1]
    position = [0, 0, 1]
    rotation = 90
    points = [[0, 0, 0], [0, 0, 5]]
    width = 0.5)"));
  const LinearPicture albedo = buffer("albedo");
  EXPECT_TRUE(is_near(at(albedo, pixel_at({1, -1})), {1, 0, 0}));
  EXPECT_TRUE(is_near(at(albedo, pixel_at({-1, 1})), {0, 1, 0}));
  EXPECT_TRUE(is_near(at(albedo, pixel_at({1, 1})), {0, 0, 1}));
}

TEST_F(PaintedFiles, AMissingOrMismatchedImageIsNamed) {
  EXPECT_TRUE(is_refused("[[terrain.layer]]\nweight_map = 'gone.png'", "gone.png"));
  EXPECT_TRUE(is_refused("[[terrain.layer]]\ncolour_map = 'west.png'\nheight_map = 'wide.png'",
                         "scene.toml:7: wide.png is 2x1 and west.png is 16x16"));
}

TEST_F(PaintedFiles, ANinthLayerIsRefused) {
  std::string layers;
  for (int count = 0; count < 9; ++count) layers += "[[terrain.layer]]\n";
  EXPECT_TRUE(is_refused(layers, "scene.toml:13: a terrain has at most 8 layers"));
}

}  // namespace
}  // namespace rushlight::test
