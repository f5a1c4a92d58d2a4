#include "particles/sparks.hpp"
#include "terrain/maps.hpp"

namespace rushlight::test {
namespace {

TEST_F(Particles, FlightMatchesTheClosedFormOnAndBetweenSteps) {
  constexpr double drag = 1.5;
  const dvec2 start(-1.5, -0.5);
  const dvec2 launch(3, 4);
  const dvec2 terminal(-0.5, -5 / drag);
  Emitter emitter = spark({.x = start.x, .y = start.y});
  emitter.motion = {.direction = {.x = 3, .y = 4}, .speed = {.least = 5, .most = 5}, .gravity = 5, .drag = drag};
  scene.add(emitter);
  scene.set_weather({.wind = {.x = terminal.x}, .gustiness = 0});
  look_from_the_side();

  for (const double time : {0.0, 0.258, 0.5, 1.2}) {
    play_to(time);
    const dvec2 expected = start + terminal * time + (launch - terminal) * (1 - std::exp(-drag * time)) / drag;
    EXPECT_LT(glm::distance(middle_of_light() * dvec2(1, -1), expected), 0.003) << time;
  }
  set("particles.enabled", false);
  EXPECT_EQ(mean_of(radiance()).r, 0);
}

TEST_F(Particles, RatesAndBurstsBearTheirCounts) {
  const EmitterId sample = scene.add(spark());
  const double light_of_one = mean_of(radiance()).r;
  scene.remove(sample);

  Emitter emitter = spark();
  emitter.rate = 40;
  emitter.start = 0.1;
  emitter.duration = 0.5;
  emitter.bursts = {{.time = 0.3, .count = 7}};
  emitter.repeat = 0.6;
  emitter.lifetime = {.least = 1, .most = 1};
  scene.add(emitter);
  for (const auto& [time, count] : {std::pair(0.1, 0), {0.36, 10}, {0.41, 19}, {0.9, 27}, {1.05, 34}, {1.55, 9}}) {
    play_to(time + 0.01);
    EXPECT_NEAR(mean_of(radiance()).r / light_of_one, count, 0.01) << time;
  }
}

TEST_F(Particles, PrewarmingGivesTheSteadyStream) {
  Emitter emitter = spark({.x = -1.5}, 0.3);
  emitter.bursts = {};
  emitter.rate = 200;
  emitter.prewarm = true;
  emitter.lifetime = {.least = 1, .most = 1};
  emitter.motion = {.direction = {.x = 1}, .speed = {.least = 3, .most = 3}};
  scene.add(emitter);
  const LinearPicture first = radiance();
  EXPECT_EQ(scene.particle_count(), 200U);
  EXPECT_NEAR(middle_of_light().x, 0, 0.02);
  play_to(1.5);
  EXPECT_NEAR(mean_of(radiance()).r / mean_of(first).r, 1, 0.01);
}

TEST_F(Particles, TheyStayBehindOrGoAlongAsTheyAreCarried) {
  Emitter emitter = spark({.x = 1e7});
  emitter.motion.carried = 0.25;
  const EmitterId id = scene.add(emitter);
  view.set_camera(from_above(4, {.x = 1e7}));
  play_to(0);
  emitter.transform.position.x += 2;
  scene.change(id, emitter);
  play_to(0.1);
  EXPECT_NEAR(middle_of_light().x, 0.5, 0.003);
}

TEST_F(Particles, TheyLandOnTerrainOnRoofsAndOnFloorsUnderRoofs) {
  scene.set_terrain(terrain_of(9, 8, [](dvec2) { return -1.5; }));
  scene.add(model_of({{ground(0.4F, -0.5F)}, {ground(0.4F, 3)}}));
  for (const auto& [from, height] : {std::pair(Vec3{.x = 1, .y = 1}, -1.5), {{.y = 1}, -0.5}, {{.y = 4}, 3}}) {
    Emitter emitter = spark(from);
    emitter.start = scene.time();
    emitter.motion = {.gravity = 100, .collision = Collision::stick};
    const EmitterId id = scene.add(emitter);
    play_to(scene.time() + 0.3);
    view.set_camera({.position = {.y = height, .z = 10}, .projection = Projection::orthographic, .height = 4});
    EXPECT_NEAR(middle_of_light().y, 0, 0.01) << height;
    scene.remove(id);
  }
}

TEST_F(Particles, WeatherGoesWithTheCameraAndKeepsOutFromUnderRoofs) {
  scene.add(model_of({{ground(20, 12)}}), {.position = {.x = 20}});
  Emitter emitter = spark({}, 0.3);
  emitter.around = EmitterAround::camera;
  emitter.area = {.x = 8, .y = 8, .z = 8};
  emitter.bursts = {{.count = 2000}};
  emitter.motion.sheltered = true;
  scene.add(emitter);
  const LinearPicture at_the_eaves = radiance();
  EXPECT_GT(mean_of(at_the_eaves, {.width = 28, .height = side}).r, 0.3);
  EXPECT_EQ(mean_of(at_the_eaves, {.x = 36, .width = 28, .height = side}).r, 0);
  view.set_camera(from_above(4, {.x = -1e6}));
  EXPECT_GT(mean_of(radiance()).r, 0.3);
}

}  // namespace
}  // namespace rushlight::test
