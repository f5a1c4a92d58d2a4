#include <png.h>

#include <cmath>
#include <limits>

#include "scene_file/fixture.hpp"

namespace rushlight::test {
namespace {

class TerrainFiles : public SceneFiles {
 protected:
  /// 16-bit grey, with the same values in each of its three rows.
  std::filesystem::path write_png(std::string_view name, const std::vector<std::uint16_t>& row) {
    std::vector<std::uint16_t> values;
    for (int copy = 0; copy < 3; ++copy) values.append_range(row);
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<uint>(row.size()),
                    .height = 3,
                    .format = PNG_FORMAT_LINEAR_Y};
    EXPECT_NE(png_image_write_to_file(&image, (scratch / name).c_str(), 0, values.data(), 0, nullptr), 0);
    return scratch / name;
  }

  double middle_value_of(const HeightMap& map) {
    scene.set_terrain({.heights = map, .size = {.x = 1, .y = 1, .z = 1}});
    return scene.ground_height(0, 0);
  }

  /// Over a terrain that rises along +X by 1 in 2, and is 10 m high in its middle.
  SceneInstance place_on_ramp(std::string_view text) {
    write_png("ramp.png", {0, 8000, 16000, 24000, 32000, 40000, 48000, 56000, 64000});
    return place(std::format("[terrain]\nheights = 'ramp.png'\nsize = [40, {}, 40]\ntrails.depth = 0.5\n{}",
                             20 * 65535.0 / 64000, text));
  }
};

TEST_F(TerrainFiles, APngKeepsAllSixteenBitsAndAnExrItsOwnValues) {
  const Log silent = [](Severity, std::string_view text) { ADD_FAILURE() << text; };
  EXPECT_NEAR(middle_value_of(HeightMap::load(write_png("a.png", {12345, 12345}), silent)) * 65535, 12345, 0.01);

  save(LinearPicture{.size = {.width = 2, .height = 2}, .rgba = std::vector<float>(16, -432.1F)}, scratch / "a.exr");
  EXPECT_NEAR(middle_value_of(HeightMap::load(scratch / "a.exr", silent)), -432.1, 1e-4);
}

TEST_F(TerrainFiles, AnEightBitMapWarnsOfTerracing) {
  save(Picture{.size = {.width = 2, .height = 2}, .rgba = std::vector<std::uint8_t>(16, 51)}, scratch / "coarse.png");
  std::string warning;
  const HeightMap map =
      HeightMap::load(scratch / "coarse.png", [&](Severity, std::string_view text) { warning = text; });
  EXPECT_TRUE(warning.contains("coarse.png") && warning.contains("terracing")) << warning;
  EXPECT_NEAR(middle_value_of(map), 0.2, 1e-6);
}

TEST_F(TerrainFiles, TilesAreJoinedWithOrWithoutSharedEdges) {
  const auto left = write_png("left.png", {0, 100, 200});
  const auto touching = write_png("touching.png", {200, 300, 400});
  const auto next = write_png("next.png", {300, 400, 500});
  const HeightMap shared = HeightMap::load_tiles({{left, touching}, {left, touching}});
  EXPECT_EQ(shared.size(), (Size{.width = 5, .height = 5}));
  EXPECT_NEAR(middle_value_of(shared) * 65535, 200, 0.01);
  const HeightMap apart = HeightMap::load_tiles({std::vector{left, next}});
  EXPECT_EQ(apart.size(), (Size{.width = 6, .height = 3}));
  EXPECT_NEAR(middle_value_of(apart) * 65535, 250, 0.01);
}

TEST_F(TerrainFiles, AnErrorNamesTheImageAndTheCause) {
  write_png("a.png", {0, 0, 0});
  write_png("narrow.png", {0, 0});
  write_png("line.png", {0});
  scratch.write("text.png", "hills");
  std::filesystem::resize_file(write_png("cut.png", {1, 2, 3}), 60);
  const std::vector<float> holes(16, std::numeric_limits<float>::quiet_NaN());
  save(LinearPicture{.size = {.width = 2, .height = 2}, .rgba = holes}, scratch / "holes.exr");
  for (const auto& [heights, words] : {std::pair("'gone.png'", "gone.png"),
                                       {"[['a.png', 'narrow.png']]", "narrow.png: is 2x3, and must be 3x3"},
                                       {"[['a.png', 'a.png'], ['a.png']]", "equally many"},
                                       {"['a.png', 'a.png']", "rows of files"},
                                       {"[]", "at least one file"},
                                       {"'line.png'", "line.png: a height map's sides must be from 2"},
                                       {"'text.png'", "text.png: is neither a PNG nor an OpenEXR"},
                                       {"'cut.png'", "cut.png: is a damaged PNG"},
                                       {"'holes.exr'", "holes.exr: the height in column 0 of row 0 is nan"}}) {
    const std::string message =
        error_of([&] { place(std::format("[terrain]\nheights = {}\nsize = [1, 1, 1]", heights)); });
    EXPECT_TRUE(message.contains("scene.toml:3") && message.contains(words)) << message;
  }
  EXPECT_THROW(scene.set_terrain({}), Error);
  EXPECT_THROW(HeightMap({.width = 2, .height = 2}, {1, 2, 3}), Error);
}

TEST_F(TerrainFiles, ThingsStandWalkSinkAndLeanOnTheGround) {
  SceneInstance instance = place_on_ramp(R"(
    [[camera]]
    on_ground = true
    position = [4, 1, 0]
    [[camera]]
    on_ground = true
    sink = 0.5
    path = { points = [[0, 0, 0], [8, 0, 0]], speed = 2 }
    [[camera]]
    on_ground = true
    lean = 1
    rotation = [0, -90, 0]
    [[camera]]
    name = "follower"
    on_ground = true
    follow = "mast"
    position = [2, 0, 0]
    [[marker]]
    name = "mast"
    position = [0, 50, 0])");
  instance.set_time(3);
  EXPECT_TRUE(near(position_of(instance, "0"), {4, 13, 0}, 1e-4));
  EXPECT_TRUE(near(position_of(instance, "1"), {6, 12.75, 0}, 1e-3));
  EXPECT_TRUE(near(gaze_of(instance, "2"), glm::normalize(dvec3(2, 1, 0)), 1e-4));
  EXPECT_TRUE(near(position_of(instance, "follower"), {2, 11, 0}, 1e-4));
}

TEST_F(TerrainFiles, KeepLeavesOutCopiesByHeightSlopeAndMask) {
  save(Picture{.size = {.width = 1, .height = 1}, .rgba = {51, 0, 0, 255}}, scratch / "fifth.png");
  const auto count_kept = [&](std::string_view keep) {
    SceneInstance instance = place_on_ramp(std::format("[[light]]\nscatter = {{ count = 500, radius = 9 }}\n{}", keep));
    const auto count = static_cast<double>(scene.light_count());
    instance.remove();
    return count;
  };
  EXPECT_EQ(count_kept("keep.slope = [26, 27]"), 500);
  EXPECT_EQ(count_kept("keep.slope = [0, 26]"), 0);
  EXPECT_NEAR(count_kept("keep.height = [10, 99]"), 250, 35);
  EXPECT_NEAR(count_kept("keep.mask = 'fifth.png'"), 100, 30);
}

}  // namespace
}  // namespace rushlight::test
