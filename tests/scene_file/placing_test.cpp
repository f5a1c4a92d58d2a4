#include <numbers>

#include "scene_file/fixture.hpp"

namespace rushlight::test {
namespace {

using Placing = SceneFiles;
using Names = std::vector<std::string>;

TEST_F(Placing, AModelIsScaledThenTurnedThenMoved) {
  place("[[model]]\nfile = 'tile.gltf'\nposition = [10, 1, 0]\nrotation = 90\nscale = [4, 1, 2]");
  EXPECT_TRUE(near(to_glm(scene.bounds().min), {9, 1, -2}));
  EXPECT_TRUE(near(to_glm(scene.bounds().max), {11, 1, 2}));
}

TEST_F(Placing, RotationIsRollThenPitchThenYaw) {
  const SceneInstance level = place("[[camera]]\nrotation = [-30, 90, 77]");
  EXPECT_TRUE(near(gaze_of(level), {-std::numbers::sqrt3 / 2, -0.5, 0}));
}

TEST_F(Placing, ACameraAimsAtItsTargetAndAMarkerStaysUpright) {
  const SceneInstance level = place(R"(
    camera = [{position = [0, 3, 4], look_at = [0, 0, 0]}, {position = [1, 2, 9], look_at = "post"},
              {parent = "post", position = [0, 0, 2]}]
    marker = [{name = "post", position = [1, 2, 3], look_at = [9, 50, 3]}])");
  EXPECT_TRUE(near(gaze_of(level, "0"), {0, -0.6, -0.8}));
  EXPECT_TRUE(near(gaze_of(level, "1"), {0, 0, -1}));
  EXPECT_TRUE(near(position_of(level, "2"), {3, 2, 3}));
}

TEST_F(Placing, AParentPassesOnItsTurnButNotItsScale) {
  const SceneInstance level = place(R"(
    model = [{name = "tile", file = "tile.gltf", position = [5, 0, 0], rotation = 90, scale = 100}]
    camera = [{parent = "tile", position = [0, 0, 1]}, {follow = "tile", position = [0, 0, 1]}])");
  EXPECT_TRUE(near(position_of(level, "0"), {6, 0, 0}));
  EXPECT_TRUE(near(position_of(level, "1"), {5, 0, 1}));
  EXPECT_TRUE(near(gaze_of(level, "1"), {0, 0, -1}));
}

TEST_F(Placing, RowsGridsAndListsOfCopies) {
  const auto copies = [&](const std::string& keys) { return positions_of(place("[[camera]]\n" + keys)); };
  using Points = std::vector<dvec3>;
  EXPECT_EQ(copies("position = [1, 0, 0]\nrotation = 90\narray = {count = 3, step = [1, 0, 2]}"),
            (Points{{1, 0, 0}, {2, 0, 2}, {3, 0, 4}}));
  EXPECT_EQ(copies("array = {count = [2, 1, 2], step = [3, 9, 5]}"),
            (Points{{0, 0, 0}, {3, 0, 0}, {0, 0, 5}, {3, 0, 5}}));
  EXPECT_EQ(copies("position = [0, 1, 0]\npositions = [[1, 0, 0], [0, 0, 7]]"), (Points{{1, 1, 0}, {0, 1, 7}}));
  EXPECT_EQ(copies("array = {count = 0, step = [1, 0, 0]}"), Points{});
}

TEST_F(Placing, ARingTurnsItsCopiesOutwards) {
  const SceneInstance level = place("[[camera]]\nring = {count = 4, radius = 2}");
  EXPECT_TRUE(near(position_of(level, "0"), {0, 0, 2}));
  EXPECT_TRUE(near(position_of(level, "1"), {2, 0, 0}));
  EXPECT_TRUE(near(gaze_of(level, "1"), {-1, 0, 0}));
}

TEST_F(Placing, AScatterKeepsToItsAreaSpacingAndTilt) {
  const SceneInstance level =
      place("[[camera]]\nscatter = {count = 150, radius = 5, clearing = 1, spacing = 0.4, tilt = 20}");
  const std::vector<dvec3> points = positions_of(level);
  ASSERT_EQ(points.size(), 150);
  double most_tilt = 0;
  dvec3 gazes(0);
  for (std::size_t i = 0; i < points.size(); ++i) {
    EXPECT_NEAR(glm::length(points[i]), 3, 2);
    for (std::size_t j = 0; j < i; ++j) EXPECT_GE(glm::distance(points[i], points[j]), 0.4);
    const dvec3 up = to_glm(level.camera(std::to_string(i)).rotation) * dvec3(0, 1, 0);
    most_tilt = std::max(most_tilt, glm::degrees(std::acos(up.y)));
    gazes += gaze_of(level, std::to_string(i));
  }
  EXPECT_NEAR(most_tilt, 19, 1);
  EXPECT_LT(glm::length(gazes) / 150, 0.2);
}

// The numbers are SplitMix64's, worked out apart from this code. They may never change.
TEST_F(Placing, AScatterIsTheSameEverywhere) {
  const auto scatter = [&](int count, int seed) {
    return positions_of(
        place(std::format("[[camera]]\nscatter = {{count = {}, size = [2, 4, 8], seed = {}}}", count, seed)));
  };
  EXPECT_EQ(scatter(2, 7)[0], dvec3(0.4430163612099405, 0.5988173458738228, 0.39499459935459136));
  EXPECT_EQ(scatter(9, 7)[1], dvec3(0.20846961073662906, -0.607765993683461, -2.541718088457584));
  EXPECT_NE(scatter(1, 8)[0], scatter(1, 7)[0]);
}

TEST_F(Placing, ScattersWithNoSeedDiffer) {
  const std::string scatter = "[[camera]]\nscatter = {count = 1, radius = 5}\n";
  const std::vector<dvec3> points = positions_of(place(scatter + scatter));
  EXPECT_NE(points[0], points[1]);
}

TEST_F(Placing, AnIncludeCarriesItsThingsAndFindsFilesFromItsOwnFolder) {
  std::filesystem::create_directory(scratch / "części składowe");
  write("części składowe/Lamp.TOML", R"(
    model = [{file = '..\tile.gltf'}]
    camera = [{name = "eye", position = [0, 0, 1]}])");
  const SceneInstance level = place(R"(
    include = [{name = "lamp", file = "części składowe/Lamp.TOML", position = [10, 0, 0], rotation = 90, scale = 2}]
    camera = [{name = "own", parent = "lamp/eye", position = [0, 1, 0]}])");
  EXPECT_EQ(level.cameras(), (Names{"own", "lamp/eye"}));
  EXPECT_TRUE(near(position_of(level, "lamp/eye"), {12, 0, 0}));
  EXPECT_TRUE(near(position_of(level, "own"), {12, 1, 0}));
  EXPECT_TRUE(near(to_glm(scene.bounds().max), {11, 0, 1}));
}

TEST_F(Placing, EachCopyOfAnIncludeHasItsOwnAttachments) {
  write("part.toml", "marker = [{name = 'hook', position = [0, 2, 0]}]\ncamera = [{parent = 'hook'}]");
  const SceneInstance level = place("include = [{file = 'part.toml', array = {count = 2, step = [5, 0, 0]}}]");
  EXPECT_EQ(positions_of(level), (std::vector<dvec3>{{0, 2, 0}, {5, 2, 0}}));
}

TEST_F(Placing, AModelIsLoadedOnceHoweverItIsNamed) {
  std::string noisy(tile_gltf);
  noisy.replace(noisy.find("\"KHR_materials_specular\""), 0, "\"VENDOR_unheard_of\", ");
  scratch.write("noisy.gltf", noisy);
  write("part.toml", "model = [{file = './noisy.gltf'}]");
  int warnings = 0;
  const Log count = [&](Severity, std::string_view) { ++warnings; };
  Model::load(scratch / "noisy.gltf", count);
  const int of_one_load = std::exchange(warnings, 0);
  ASSERT_GT(of_one_load, 0);
  SceneFile::load(write("scene.toml", "model = [{file = 'noisy.gltf'}]\ninclude = [{file = 'part.toml'}]"), count);
  EXPECT_EQ(warnings, of_one_load);
}

TEST_F(Placing, NamesLeadToIds) {
  write("torch.toml", "model = [{file = 'tile.gltf'}]\nlight = [{name = 'flame'}, {}]");
  SceneInstance level = place("include = [{name = 'torch', file = 'torch.toml', ring = {count = 3, radius = 1}}]");
  EXPECT_EQ(level.ids<ObjectId>("torch").size(), 3);
  EXPECT_EQ(level.ids<LightId>("torch").size(), 6);
  EXPECT_TRUE(error_of([&] { std::ignore = level.ids<LightId>("torch/flam"); }).contains("nearest is torch/flame"));

  level.release("torch/flame");
  level.remove();
  EXPECT_EQ(scene.light_count(), 3);
  for (const LightId flame : level.ids<LightId>("torch/flame")) scene.remove(flame);
  EXPECT_EQ(scene.light_count(), 0);
  EXPECT_EQ(scene.bounds().max, Vec3{});
}

TEST_F(Placing, FilesAsWindowsSavesThem) {
  const auto path =
      scratch.write("a.toml", "\xEF\xBB\xBFversion = 1\r\n\r\n[[camera]]\r\nposition = [1, 2.5, -3e0]\r\n");
  EXPECT_EQ(position_of({scene, SceneFile::load(path)}), dvec3(1, 2.5, -3));
}

}  // namespace
}  // namespace rushlight::test
