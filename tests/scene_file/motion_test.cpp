#include <algorithm>
#include <numbers>
#include <set>

#include "scene_file/fixture.hpp"

namespace rushlight::test {
namespace {

class Motion : public SceneFiles {
 protected:
  SceneInstance along(std::string_view keys) { return place(std::format("[[camera]]\n[camera.path]\n{}", keys)); }

  static dvec3 position_at(SceneInstance& level, double seconds) {
    level.set_time(seconds);
    return position_of(level);
  }
};

TEST_F(Motion, APathIsTravelledOnceAndWaitsAtItsEnds) {
  SceneInstance level = along("points = [[0, 0, 0], [1, 0, 0], [1, 0, 0], [10, 0, 0]]\nspeed = 2\nstart = 1");
  EXPECT_TRUE(near(position_at(level, -5), {0, 0, 0}));
  EXPECT_TRUE(near(position_at(level, 3), {4, 0, 0}));
  EXPECT_TRUE(near(position_at(level, 99), {10, 0, 0}));
  EXPECT_TRUE(near(gaze_of(level), {1, 0, 0}));
}

TEST_F(Motion, ABounceTurnsBackAndEasingKeepsTheTime) {
  SceneInstance level = along("points = [[0, 0, 0], [0, 0, 32]]\nduration = 4\nmode = 'bounce'\nease = true");
  EXPECT_TRUE(near(position_at(level, 1), {0, 0, 5}));
  EXPECT_TRUE(near(gaze_of(level), {0, 0, 1}));
  EXPECT_TRUE(near(position_at(level, 5), {0, 0, 27}));
  EXPECT_TRUE(near(gaze_of(level), {0, 0, -1}));
}

TEST_F(Motion, ALoopThroughPointsOfACircleIsThatCircle) {
  std::string points;
  for (int degrees = 0; degrees <= 360; degrees += 15) {
    points += std::format("[{}, 0, {}], ", 3 * std::cos(glm::radians(1.0 * degrees)),
                          3 * std::sin(glm::radians(1.0 * degrees)));
  }
  SceneInstance level = along(std::format("points = [{}]\nmode = 'loop'\nspeed = 3", points));
  for (const double angle : {-2.0, 0.0, 0.1, 3.0, 6.2, 7.5}) {
    EXPECT_TRUE(near(position_at(level, angle), {3 * std::cos(angle), 0, 3 * std::sin(angle)}, 0.005));
    EXPECT_TRUE(near(gaze_of(level), {-std::sin(angle), 0, std::cos(angle)}, 0.005));
  }
}

TEST_F(Motion, SpeedIsEvenHoweverThePointsAreSpaced) {
  SceneInstance level = along("points = [[0, 0, 0], [0.5, 0, 0], [9, 1, 2], [9, 0, 3], [-4, 0, 8]]\nmode = 'loop'");
  constexpr double tick = 1e-3;
  for (int step = 0; step < 400; ++step) {
    const dvec3 before = position_at(level, step * 0.1);
    EXPECT_NEAR(glm::distance(before, position_at(level, step * 0.1 + tick)) / tick, 1, 0.01) << step;
  }
}

TEST_F(Motion, AModelFacesTheWayItGoesAndCarriesWhatIsAttached) {
  SceneInstance level = place(R"(
    model = [{name = "walker", file = "tile.gltf", path = {points = [[0, 0, 0], [9, 0, 0]]}}]
    camera = [{parent = "walker", position = [0, 1, 2]}])");
  EXPECT_TRUE(near(position_at(level, 3), {5, 1, 0}));
  EXPECT_TRUE(near(middle_of_scene(), {3, 0, 0}));

  level.move("walker", {.x = 0, .y = 0, .z = 20});
  EXPECT_TRUE(near(position_at(level, 4), {0, 1, 22}));
  EXPECT_TRUE(near(middle_of_scene(), {0, 0, 20}));
  EXPECT_THROW(level.move("walker", {.x = std::nan("")}), Error);
}

TEST_F(Motion, AStillThingCanBeMovedAndAReleasedOneIsLeftAlone) {
  SceneInstance level = place("model = [{name = 'door', file = 'tile.gltf', scale = 4}]");
  level.set_time(1);
  level.move("door", {.x = 5});
  level.set_time(1);
  EXPECT_TRUE(near(to_glm(scene.bounds().max), {7, 0, 2}));

  level.release("door");
  level.move("door", {.x = 9});
  level.set_time(2);
  EXPECT_TRUE(near(middle_of_scene(), {5, 0, 0}));
}

TEST_F(Motion, ClipsBlend) {
  SceneInstance level = place(R"(
    [[model]]
    file = "tile.gltf"
    play = [{clip = "walk", weight = 0.25}, {clip = "run", weight = 0.75, start = 0.5, speed = 3}])");
  level.set_time(1);
  EXPECT_TRUE(near(middle_of_scene(), {0.75 * 1.5, 0, 0.25}));
}

TEST_F(Motion, StaggerDelaysEachCopyByItsOwnTime) {
  write("part.toml", "camera = [{path = {points = [[0, 0, 0], [100, 0, 0]]}}]");
  SceneInstance level = place("include = [{file = 'part.toml', stagger = 2, array = {count = 20, step = [0, 0, 1]}}]");
  level.set_time(10);
  std::set<double> distances;
  for (const dvec3 position : positions_of(level)) distances.insert(position.x);
  EXPECT_EQ(distances.size(), 20);
  EXPECT_NEAR(*distances.begin(), 8.25, 0.25);
  EXPECT_NEAR(*distances.rbegin(), 9.75, 0.25);
}

TEST_F(Motion, FlickerKeepsItsMeanAndBoundsAndDependsOnTheTimeAlone) {
  SceneInstance level = place(R"(
    model = [{file = "tile.gltf", scale = 4}]
    light = [{type = "directional", lux = 3.14159265, flicker = 0.5, casts_shadows = false}])");
  const auto brightness_at = [&](double seconds) {
    level.set_time(seconds);
    return centre_of(radiance()).g;
  };
  std::vector<float> samples(24);
  float sum = 0;
  for (int i = 0; i < 24; ++i) sum += samples[i] = brightness_at(i * 0.77);
  const auto [least, most] = std::ranges::minmax(samples);
  EXPECT_NEAR(sum / 24, 1, 0.08);
  EXPECT_NEAR(least, 0.7, 0.2);
  EXPECT_NEAR(most, 1.3, 0.2);
  EXPECT_EQ(brightness_at(0.77), samples[1]);
}

TEST_F(Motion, AThingRidesOnAJoint) {
  std::string named(tile_gltf);
  named.insert(named.find(R"("mesh": 0)"), R"("name": "slab", )");
  scratch.write("tile.gltf", named);
  SceneInstance instance = place(R"(
    [[model]]
    name = "tile"
    file = "tile.gltf"
    play = "walk"
    [[camera]]
    parent = "tile"
    joint = "slab"
    position = [0, 1, 0])");
  instance.set_time(1.5);
  EXPECT_TRUE(near(position_of(instance), {0, 1, 1.5}));
}

TEST_F(Motion, OnlyTheTopFileSaysWhenToStart) {
  write("part.toml", "start = 3");
  EXPECT_EQ(SceneFile::load(write("a.toml", "start = 8\n[[include]]\nfile = 'part.toml'")).start_time(), 8);
  EXPECT_EQ(SceneFile::load(write("b.toml", "[[include]]\nfile = 'part.toml'")).start_time(), 0);
}

}  // namespace
}  // namespace rushlight::test
