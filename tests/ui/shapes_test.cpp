#include <cmath>

#include "support/scratch.hpp"
#include "ui/easel.hpp"

namespace rushlight::test {
namespace {

using Shapes = Easel;

constexpr double area_of_picture = 64 * 64;

TEST_F(Shapes, BlendInOrderHoweverManyThereAre) {
  vec3 expected(0);
  for (int i = 0; i < 1100; ++i) {
    const bool is_ours = i % 100 == 99;
    const Colour colour = i / 100 % 2 == 0 ? red : green;
    canvas.draw(ui::Sprite{.area = {is_ours ? 30.0 : 0.0, 30, 4, 4}, .colour = colour, .opacity = 0.25});
    if (is_ours) expected = glm::mix(expected, to_glm(colour), 0.25F);
  }
  canvas.draw(ui::Sprite{.area = {30, 30, 4, 4}, .colour = blue, .opacity = 0.5, .additive = true});
  const LinearPicture picture = shown();
  for (const ivec2 pixel : {ivec2(30, 30), ivec2(33, 33)}) {
    EXPECT_TRUE(is_near(at(picture, pixel), expected + vec3(0, 0, 0.5F)));
  }
  EXPECT_EQ(vec3(at(picture, {34, 33})), vec3(0));
}

TEST_F(Shapes, AreLeftOutOfMeasurementsAndCostNothingWhenOff) {
  scene.add(model_of({{ground(3), glowing(vec3(0.5F))}}));
  canvas.draw(ui::Sprite{.area = canvas.area(), .colour = red});
  EXPECT_TRUE(is_near(centre_of(shown()), {1, 0, 0}));
  EXPECT_NEAR(centre_of(radiance()).g, 0.5, 0.01);
  EXPECT_NEAR(centre_of(buffer("depth")).g, 10, 0.01);
  set("ui.enabled", false);
  EXPECT_GT(centre_of(displayed()).g, 0.5);
}

TEST_F(Shapes, APartOfAnAtlasIsExactAndItsNeighboursDoNotBleed) {
  const Texture atlas(picture_of({64, 32}, [](ivec2 texel) {
    return texel.x < 32 ? ivec4(0, 0, 255, 255) : ivec4(4 * texel.x - 1, 8 * texel.y, 0, 255);
  }));
  const Rect part{.x = 32, .y = 0, .width = 32, .height = 32};
  canvas.draw(ui::Sprite{.area = {0, 0, 32, 32}, .texture = atlas, .part = part});
  canvas.draw(ui::Sprite{.area = {40, 0, 5, 5}, .texture = atlas, .part = part});
  canvas.draw(ui::Sprite{.area = {0, 40, 64, 20}, .texture = atlas, .part = part});
  const LinearPicture picture = shown();
  EXPECT_TRUE(is_near(at(picture, {3, 7}), vec3(4 * 35 - 1, 56, 0) / 255.0F, 0.1F));
  EXPECT_EQ(mean_of(picture).b, 0);
}

TEST_F(Shapes, ANineSliceKeepsItsBorder) {
  const Texture frame(picture_of({12, 12}, [](ivec2 texel) {
    return texel == glm::clamp(texel, 4, 7) ? ivec4(0, 255, 0, 255) : ivec4(255, 0, 0, 255);
  }));
  canvas.draw(ui::Sprite{.area = {0, 0, 64, 32}, .texture = frame, .border = 4});
  const LinearPicture picture = shown();
  for (const ivec2 pixel : {ivec2(3, 16), ivec2(60, 16), ivec2(32, 3), ivec2(32, 28)}) {
    EXPECT_TRUE(is_near(at(picture, pixel), {1, 0, 0}));
  }
  EXPECT_GT(at(picture, {4, 16}).g, 0.5);
  EXPECT_GT(at(picture, {59, 16}).g, 0.5);
}

TEST_F(Shapes, TurnAndSweepClockwise) {
  canvas.draw(ui::Sprite{.area = {8, 30, 48, 4}, .rotation = 45});
  const LinearPicture turned = shown();
  EXPECT_GT(at(turned, {44, 44}).r, 0.99);
  EXPECT_NEAR(mean_of(turned).r * area_of_picture, 48 * 4, 6);

  canvas.draw(ui::Sprite{.area = canvas.area(), .sweep = 0.375});
  const LinearPicture swept = shown();
  EXPECT_GT(at(swept, {60, 40}).r, 0.99);
  EXPECT_NEAR(mean_of(swept).r, 0.375, 0.005);
}

TEST_F(Shapes, AMaskHidesAndRevealsRegions) {
  const Texture numbers(picture_of({4, 1}, [](ivec2 texel) { return ivec4(3 - texel.x, 0, 0, 255); }));
  canvas.set_mask(ui::Mask{.area = {0, 0, 64, 32}, .texture = numbers, .regions = {1, 0, 0.5}});
  canvas.draw(ui::Sprite{.area = canvas.area(), .colour = red});
  canvas.set_mask({});
  canvas.draw(ui::Sprite{.area = {0, 60, 64, 4}, .colour = green});
  const LinearPicture picture = shown();
  const std::array expected{0.0, 0.5, 0.0, 1.0};
  for (int i = 0; i < 4; ++i) EXPECT_NEAR(at(picture, {8 + 16 * i, 16}).r, expected.at(i), 0.04);
  EXPECT_EQ(at(picture, {56, 32}).r, 0);
  EXPECT_EQ(at(picture, {8, 62}).g, 1);
}

TEST_F(Shapes, AnOrbFillsToItsLevelAndItsLiquidMoves) {
  const auto orb_at = [&](double level, double time) {
    canvas.draw(ui::Orb{.centre = {32, 32}, .radius = 32, .level = level, .time = time});
    return shown();
  };
  for (const double level : {0.3, 0.7}) {
    const LinearPicture picture = orb_at(level, 0);
    const int surface = static_cast<int>(side * (1 - level));
    EXPECT_GT(at(picture, {36, surface + 5}).r, 1.5 * at(picture, {36, surface - 6}).r);
  }
  EXPECT_LT(psnr(orb_at(0.7, 2), orb_at(0.7, 0)), 35);
  EXPECT_GT(psnr(orb_at(0.7, 255.9999), orb_at(0.7, 256.0001)), 45);
}

TEST_F(Shapes, AMinimapsOutlineIsCrispAndInPlaceAtAnyZoom) {
  // Ground up to x = 6.4 m, where two tiles meet.
  const Texture walkable(picture_of({128, 128}, [](ivec2 texel) { return ivec4(texel.x < 64 ? 255 : 0); }));
  ui::Minimap map{.area = canvas.area(),
                  .navigation = Navigation::painted({{walkable}}, {}, 0.1),
                  .round = false,
                  .floor_colour = green,
                  .wall_colour = blue,
                  .outline_colour = red,
                  .outline = 2};
  for (const double metres : {8.0, 0.05}) {
    map.metres = metres;
    map.centre = {.x = 6.4 - metres / 8, .z = 6.4};
    EXPECT_NEAR(map.locate({.x = 6.4, .z = 6.4}).x, 40, 1e-6);
    canvas.draw(map);
    const LinearPicture picture = shown();
    EXPECT_TRUE(is_near(at(picture, {38, 32}), {0, 1, 0}, 8)) << metres;
    EXPECT_TRUE(is_near(at(picture, {39, 32}), {1, 0, 0}, 8)) << metres;
    EXPECT_TRUE(is_near(at(picture, {40, 32}), {1, 0, 0}, 8)) << metres;
    EXPECT_TRUE(is_near(at(picture, {41, 32}), {0, 0, 1}, 8)) << metres;
  }
  map.rotation = 90;
  canvas.draw(map);
  EXPECT_NEAR(map.locate({.x = 6.4, .z = 6.4}).y, 40, 1e-6);
  EXPECT_TRUE(is_near(at(shown(), {32, 40}), {1, 0, 0}, 8));
}

TEST_F(Shapes, WhiteIsPaperWhiteInHdr) {
  set("hdr.paper_white", 100.0);
  canvas.draw(ui::Sprite{.area = canvas.area()});
  view.set_canvas(canvas);
  EXPECT_NEAR(view.take_hdr_picture({.samples = 1}).rgba[0] / 65535.0, 0.50808, 0.001);
}

TEST_F(Shapes, ASecondViewHasItsOwnSceneAndExposure) {
  Scene other(shared_device());
  other.add(model_of({{quad({1, 0, 0}, {1, 0, 0}, {0, 0, -2}), glowing({900, 300, 100})}}));
  const auto view_of_other = [&] {
    auto second = std::make_unique<View>(other, Size{.width = 32, .height = 16});
    second->set_camera(from_above(2));
    return second;
  };
  std::unique_ptr<View> second = view_of_other();
  canvas.draw(*second, {16, 8, 32, 16});
  const LinearPicture alone = codes_of(view_of_other()->take_picture({.samples = 1}));
  EXPECT_GT(mean_of(alone).r, 0.1);
  EXPECT_LT(largest_difference(cropped(shown(), {16, 8, 32, 16}), alone), 1e-3);

  canvas.draw(view, canvas.area());
  EXPECT_TRUE(error_of([&] { second->set_canvas(canvas); }).contains("cannot show itself"));
  second.reset();
  EXPECT_EQ(mean_of(displayed()).r, 0);
}

TEST_F(Shapes, ASecondViewThatRunsWithinTheFrameLeavesTheSameHistory) {
  Scene other(shared_device());
  other.add(model_of({{quad({1, 0, 0}, {0.7, 0, 0.3}, {0.4, 0, -1}), glowing({900, 300, 100})}}));
  // Timing each pass keeps the two frames apart. The last picture builds on the history of TAA and of exposure.
  const auto picture_after_frames = [&](bool apart) {
    View host(scene, {.width = side, .height = side});
    host.settings().set("view.time_passes", apart);
    View second(other, {.width = 32, .height = 16});
    second.set_camera(from_above(2));
    ui::Canvas window = blank();
    window.draw(second, {16, 8, 32, 16});
    host.set_canvas(window);
    for (int frame = 0; frame < 6; ++frame) host.draw();
    host.wait();
    EXPECT_EQ(second.wait().passes.empty(), !apart);
    return codes_of(second.take_picture({.samples = 1}));
  };
  const LinearPicture apart = picture_after_frames(true);
  EXPECT_GT(mean_of(apart).r, 0.05);
  EXPECT_EQ(largest_difference(picture_after_frames(false), apart), 0);
}

TEST_F(Shapes, BadValuesAreRefusedByNameAndDrawNothing) {
  const auto refusal = [&](const auto& figure) { return error_of([&] { canvas.draw(figure); }); };
  EXPECT_TRUE(refusal(ui::Sprite{.area = {0, 0, NAN, 1}}).contains("a sprite's area"));
  EXPECT_TRUE(refusal(ui::Sprite{.area = canvas.area(), .part = {1, 1, 9, 9}}).contains("within its texture"));
  EXPECT_TRUE(refusal(ui::Orb{.level = 1.5}).contains("an orb's level must be from 0 to 1"));
  EXPECT_TRUE(refusal(ui::Text{.text = std::string(20000, 'x'), .outline = 1}).contains("32768"));
  EXPECT_EQ(mean_of(shown()).r, 0);
}

}  // namespace
}  // namespace rushlight::test
