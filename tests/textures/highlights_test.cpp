#include <cmath>

#include "bake/mips.hpp"
#include "textures/wall.hpp"

namespace rushlight::test {
namespace {

/// The root mean square of a pixel's change as the camera creeps sideways, as a share of the mean radiance.
double flicker_of(View view, Camera camera, int side) {
  constexpr int frames = 6;
  camera.height /= 2;  // Keeps the wall's edges out of view.
  const double quarter_pixel = camera.height / side / 4;
  std::vector<float> before;
  double squares = 0;
  double sum = 0;
  double count = 0;
  for (int frame = 0; frame < frames; ++frame) {
    camera.position.x = frame * quarter_pixel;
    view.set_camera(camera);
    std::vector<float> now = view.take_linear_picture({.samples = 1}).rgba;
    for (std::size_t red = 0; red < before.size(); red += 4) {
      squares += std::pow(now[red] - before[red], 2);
      sum += now[red];
      ++count;
    }
    before = std::move(now);
  }
  return std::sqrt(squares / count) / (sum / count);
}

TEST_F(Wall, BakedRoughnessSteadiesHighlightsFourfold) {
  constexpr int side = 32;
  constexpr std::string_view polished = R"({"normalTexture": {"index": 0}, "pbrMetallicRoughness": {
      "roughnessFactor": 0.2, "metallicRoughnessTexture": {"index": 1}}})";
  const scene::Image white = painted(uvec2(2), [](uint, uint) { return ivec4(255); });
  write("a.dds", std::array{hammered(512)});

  write("b.ktx2", std::array{white});
  const double baked = flicker_of(view_of(polished, "colour", side), camera, side);
  // A roughness map that has mips of its own is drawn as it is.
  write("b.ktx2", bake::bake_texture(white, {}).mips);
  const double plain = flicker_of(view_of(polished, "colour", side), camera, side);
  EXPECT_GT(baked, 0);
  EXPECT_GT(plain, 4 * baked);
}

TEST_F(Wall, AFactorAloneIsKeptUpCloseAndLeavesMetalAlone) {
  constexpr std::string_view material =
      R"({"normalTexture": {"index": 0}, "pbrMetallicRoughness": {"roughnessFactor": 0.2}})";
  write("a.dds", std::array{hammered(16)});
  EXPECT_NEAR(colour_of(material, "roughness", 32).r, 0.2, 0.003);
  EXPECT_GT(colour_of(material, "roughness", 1).r, 0.4);
  EXPECT_EQ(colour_of(material, "metallic").r, 1);
}

}  // namespace
}  // namespace rushlight::test
