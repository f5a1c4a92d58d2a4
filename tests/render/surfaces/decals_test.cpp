#include <random>

#include "render/surfaces/painted.hpp"
#include "support/scratch.hpp"

namespace rushlight::test {
namespace {

constexpr Transform two_metres{.scale = {.x = 2, .y = 1, .z = 2}};

class Decals : public Painted {
 protected:
  ObjectId add_floor(const scene::Material& material = matt(grey)) {
    return scene.add(model_of({{ground(2), material}}));
  }
};

TEST_F(Decals, APictureLiesUprightOnTheFloorWithinItsBox) {
  add_floor();
  scene.add(Decal{.transform = two_metres, .colour_map = quarters()});
  EXPECT_TRUE(is_near(albedo_at({-0.5, -0.5}), {1, 0, 0}));
  EXPECT_TRUE(is_near(albedo_at({0.5, -0.5}), {0, 1, 0}));
  EXPECT_TRUE(is_near(albedo_at({-0.5, 0.5}), {0, 0, 1}));
  EXPECT_TRUE(is_near(albedo_at({0.5, 0.5}), grey));
  EXPECT_TRUE(is_near(albedo_at({-1.05, -0.5}), grey));

  set("decals.enabled", false);
  EXPECT_TRUE(is_near(albedo_at({-0.5, -0.5}), grey));
}

TEST_F(Decals, AFloorDecalLeavesTheCharacterInItClean) {
  add_floor();
  const ObjectId character = scene.add(strider());
  const DecalId blood = scene.add(Decal{.transform = {.scale = {.x = 4, .y = 1, .z = 4}}, .colour = red});
  EXPECT_TRUE(is_near(albedo_at({1, 0}), {1, 0, 0}));
  EXPECT_TRUE(is_near(albedo_at({-1, 0}), grey));

  scene.set_options(character, {.decal_groups = scenery_group | 128});
  EXPECT_TRUE(is_near(albedo_at({-1, 0}), {1, 0, 0}));
  scene.change(blood, {.transform = {.scale = {.x = 4, .y = 1, .z = 4}}, .receivers = 128, .colour = red});
  EXPECT_TRUE(is_near(albedo_at({-1, 0}), {1, 0, 0}));
  EXPECT_TRUE(is_near(albedo_at({1, 0}), grey));
}

TEST_F(Decals, TheyBlendByOrderAndThenByAge) {
  add_floor();
  const DecalId top = scene.add(Decal{.order = 1, .opacity = 0.25, .colour = green});
  for (int i = 0; i < 40; ++i) scene.add(Decal{.colour = blue});
  scene.add(Decal{.colour = red});
  EXPECT_TRUE(is_near(albedo_at({0, 0}), {0.75, 0.25, 0}));
  scene.remove(top);
  EXPECT_TRUE(is_near(albedo_at({0, 0}), {1, 0, 0}));
}

TEST_F(Decals, TheyFadeWithTheSurfacesAngle) {
  const ObjectId floor = add_floor(matt(vec3(0)));
  scene.add(Decal{.transform = {.scale = {.x = 4, .y = 4, .z = 4}}, .fade_start = 30, .fade_end = 60});
  for (const double degrees : {25.0, 40.0, 50.0, 65.0}) {
    scene.move(floor, {.rotation = turned(degrees, {0, 0, 1})});
    const double expected = glm::smoothstep(0.5, std::sqrt(0.75), std::cos(glm::radians(degrees)));
    EXPECT_NEAR(albedo_at({0, 0}).r, expected, 0.01) << degrees;
  }
}

TEST_F(Decals, ABoxReachesAsDeepAsItIsAndAPlaneStaysNearItself) {
  add_floor(matt(vec3(0)));
  const DecalId id = scene.add(Decal{});
  const auto strength = [&](DecalShape shape, double height) {
    scene.change(id, {.shape = shape, .transform = {.position = {.y = height}}});
    return albedo_at({0, 0}).r;
  };
  EXPECT_NEAR(strength(DecalShape::box, 0.39), 1, 0.01);
  EXPECT_NEAR(strength(DecalShape::box, -0.45), 0.5, 0.01);
  EXPECT_EQ(strength(DecalShape::box, 0.51), 0);
  EXPECT_NEAR(strength(DecalShape::plane, 0.07), 1, 0.01);
  EXPECT_EQ(strength(DecalShape::plane, 0.11), 0);
}

TEST_F(Decals, NormalsTurnWithTheDecalAndOtherChannelsCanStay) {
  add_floor();
  const vec3 bump = glm::normalize(vec3(0.4F, 0.2F, 1));
  Decal wet{.roughness = 0.5,
            .metallic_roughness_map = even({0, 0.4F, 1, 1}),
            .normal_map = even(stored_normal(bump)),
            .colour_weight = 0};
  const DecalId id = scene.add(wet);
  EXPECT_TRUE(is_near(value_at("normal", {0, 0}), {bump.x, bump.z, -bump.y}));
  EXPECT_NEAR(value_at("roughness", {0, 0}).x, 0.2, 0.01);
  EXPECT_TRUE(is_near(albedo_at({0, 0}), grey));

  wet.transform.rotation = turned(90, {0, 1, 0});
  wet.finish_weight = 0;
  scene.change(id, wet);
  EXPECT_TRUE(is_near(value_at("normal", {0, 0}), {-bump.y, bump.z, -bump.x}));
  EXPECT_NEAR(value_at("roughness", {0, 0}).x, 1, 0.01);

  scene.add(Decal{.flattening = 1});
  EXPECT_TRUE(is_near(value_at("normal", {0, 0}), {0, 1, 0}));
}

TEST_F(Decals, TheyGlowAndCoverWhatGlows) {
  add_floor(glowing({0, 0, 8}));
  scene.add(Decal{.opacity = 0.75, .emission = {.r = 4}});
  EXPECT_TRUE(is_near(centre_of(radiance()), {3, 0, 2}));
}

TEST_F(Decals, AFinePatternIsFilteredEvenAtDepthEdges) {
  scene.add(model_of({{ground(2)}, {ground(0.6F, 0.3F)}}));
  const Texture checks(painted_picture(512, [](ivec2 texel) { return vec4(ivec3((texel.x + texel.y) % 2), 1); }));
  scene.add(Decal{.transform = {.scale = {.x = 4.3, .y = 1, .z = 4.3}}, .colour_map = checks});
  view.set_camera(Camera::look_at({.y = 2.5, .z = 0.5}, {}));
  const LinearPicture albedo = buffer("albedo");
  for (int i = 0; i < side * side; ++i) ASSERT_TRUE(is_near(at(albedo, {i % side, i / side}), grey, 0.02F)) << i;
}

TEST_F(Decals, BinningLosesNoPixelEvenFarFromTheOrigin) {
  const dvec3 far(3e6, 0, -7e6);
  scene.add(model_of({{ground(20), matt(vec3(0))}}), {.position = to_public(far)});
  std::mt19937 random(2);  // NOLINT(cert-*,bugprone-random-generator-seed): the same decals every time.
  std::uniform_real_distribution<double> unit(-1, 1);
  std::vector<Transform> boxes;
  for (int i = 0; i < 100; ++i) {
    boxes.push_back({.position = to_public(far + dvec3{4 * unit(random), 0, 4 * unit(random)}),
                     .rotation = turned(180 * unit(random), glm::normalize(dvec3{unit(random), 2, unit(random)})),
                     .scale = {.x = 1 + unit(random) / 2, .y = 0.2, .z = 0.5}});
    scene.add(Decal{.transform = boxes.back(), .fade_start = 180, .fade_end = 180, .depth_fade = 0});
  }
  const Camera camera = Camera::look_at(to_public(far + dvec3(0, 6, 6)), to_public(far));
  view.set_camera(camera);

  const LinearPicture albedo = buffer("albedo");
  int wrong = 0;
  for (int i = 0; i < side * side; ++i) {
    const ivec2 pixel(i % side, i / side);
    const dvec2 slope = place_of(pixel) / 2.0 * std::tan(glm::radians(camera.vertical_fov / 2));
    const dvec3 ray = to_glm(camera.rotation) * dvec3(slope.x, -slope.y, -1);
    const dvec3 point = to_glm(camera.position) - ray * (camera.position.y / ray.y);
    const bool marked = std::ranges::any_of(boxes, [&](const Transform& each) {
      const dvec3 local = glm::inverse(to_glm(each.rotation)) * (point - to_glm(each.position)) / to_glm(each.scale);
      return glm::all(glm::lessThan(glm::abs(local), dvec3(0.5)));
    });
    wrong += marked != (at(albedo, pixel).r > 0.5F) ? 1 : 0;
  }
  EXPECT_GT(mean_of(albedo).r, 0.2);
  EXPECT_LE(wrong, 2);
}

TEST_F(Decals, NoneInViewCostsNoPass) {
  add_floor();
  const DecalId id = scene.add(Decal{.transform = {.position = {.x = 50}}});
  EXPECT_FALSE(runs_pass("decals.bin"));
  scene.change(id, {});
  EXPECT_TRUE(runs_pass("decals.bin"));
}

TEST_F(Decals, APuddleOnAMattFloorMirrorsWhatStandsBehindIt) {
  add_floor();
  scene.add(model_of({{quad({0, 0.5F, -0.7F}, {2, 0, 0}, {0, 0.5F, 0}), glowing({5, 0, 0})}}));
  view.set_camera(Camera::look_at({.y = 1.5, .z = 3}, {}));
  scene.add(Decal{.roughness = 0.05, .metallic = 1});
  EXPECT_NEAR(centre_of(radiance()).r, 5, 0.5);
}

TEST_F(Decals, AMaterialDecalFollowsItsObjectsSkinning) {
  add_floor();
  const Model model = strider();
  const ObjectId marked = scene.add(model);
  scene.add(model, {.position = {.z = 1.2}});
  EXPECT_TRUE(is_near(albedo_at({-1.25, -0.25}), grey));
  const vec3 bump = glm::normalize(vec3(0.5F, 0, 1));
  scene.add(Decal{.transform = {.position = {.x = -1}, .scale = {.x = 4, .y = 1, .z = 4}},
                  .object = marked,
                  .colour_map = quarters(),
                  .normal_map = even(stored_normal(bump))});
  EXPECT_TRUE(is_near(albedo_at({-1.25, -0.25}), {1, 0, 0}));
  EXPECT_TRUE(is_near(albedo_at({-1.25, 1.2}), grey));
  EXPECT_TRUE(is_near(albedo_at({-1.25, -1}), grey));

  scene.play(marked, {{.name = "stride"}});
  scene.move(marked, {.position = {.z = -1}});
  EXPECT_TRUE(is_near(albedo_at({0.75, -0.75}), {1, 0, 0}));
  EXPECT_TRUE(is_near(albedo_at({0.75, -1.25}), {0, 1, 0}));
  EXPECT_TRUE(is_near(value_at("normal", {0.75, -0.75}), {0, bump.z, -bump.x}));

  scene.remove(marked);
  EXPECT_EQ(scene.decal_count(), 0);
}

TEST_F(Decals, EachObjectFindsItsOwnWrappedDecals) {
  const Model tile = model_of({{ground(0.25F), matt(grey)}});
  for (int i = 0; i < 7; ++i) {
    const ObjectId object = scene.add(tile, {.position = {.x = 0.5 * i - 1.5}});
    if (i == 3) continue;
    scene.add(Decal{.shape = DecalShape::wrap, .object = object, .order = 1, .colour_map = quarters()});
    scene.add(Decal{.shape = DecalShape::wrap, .object = object, .colour = {.r = 0.1F * static_cast<float>(i)}});
  }
  const LinearPicture albedo = buffer("albedo");
  for (int i = 0; i < 7; ++i) {
    const double x = 0.5 * i - 1.35;
    EXPECT_TRUE(is_near(at(albedo, pixel_at({x, -0.15})), i == 3 ? grey : vec3(0, 1, 0))) << i;
    EXPECT_TRUE(is_near(at(albedo, pixel_at({x, 0.15})), i == 3 ? grey : vec3(0.1 * i, 0, 0))) << i;
  }
}

TEST_F(Decals, BadOnesAreRefusedAndChangeNothing) {
  const auto refusal = [&](const Decal& decal) { return error_of([&] { scene.add(decal); }); };
  EXPECT_EQ(refusal({.opacity = 2}), "a decal's opacity must be from 0 to 1, not 2");
  EXPECT_EQ(refusal({.fade_end = 30}), "a decal's fade end must be from 60 to 180, not 30");
  EXPECT_EQ(refusal({.shape = DecalShape::wrap}), "a decal that wraps needs an object");
  EXPECT_EQ(refusal({.object = ObjectId{9}}), "object 9 is not in the scene");
  EXPECT_TRUE(refusal({.transform = {.scale = {.x = 1, .y = 0, .z = 1}}}).starts_with("a decal's depth must be"));
  EXPECT_EQ(error_of([&] { scene.remove(DecalId{1}); }), "decal 1 is not in the scene");
  EXPECT_EQ(scene.decal_count(), 0);

  for (int i = 0; i < 8192; ++i) scene.add(Decal{});
  EXPECT_EQ(refusal({}), "a scene holds at most 8192 decals");
}

}  // namespace
}  // namespace rushlight::test
