// Textures, material changes and object options.

#include "render/surfaces/painted.hpp"
#include "renderer/api/internals.hpp"
#include "support/scratch.hpp"

namespace rushlight::test {
namespace {

class MaterialChanges : public Painted {
 protected:
  ObjectId add_floor() { return scene.add(model_of({{ground(2), named("floor")}})); }

  /// Its shadow falls round (-1, 0).
  ObjectId add_lit_canopy() {
    add_floor();
    scene.add(sun({.x = -1, .y = -1, .z = 0}, std::numbers::pi * std::numbers::sqrt2));
    set("taa.enabled", false);
    return scene.add(model_of({{ground(0.4F, 1), named("canopy")}}));
  }

  /// With no cut, so that shadow maps are kept.
  float light_in_its_shadow() { return at(view.take_linear_picture({.samples = 1}), pixel_at({-1, 0})).r; }
};

TEST_F(MaterialChanges, OneTouchesOneMaterialOfOneObject) {
  const vec3 right(0.5F, 0, 0);
  const vec3 up(0, 0, -0.5F);
  const Model pair = model_of({{quad(-right, right, up), named("left")}, {quad(right, right, up), named("right")}});
  EXPECT_EQ(pair.materials(), (std::vector<std::string>{"left", "right"}));
  const ObjectId changed = scene.add(pair, {.position = {.z = -1}});
  scene.add(pair, {.position = {.z = 1}});

  scene.change_material(changed, "left", {.base_colour = red});
  EXPECT_TRUE(is_near(albedo_at({-0.5, -1}), {1, 0, 0}));
  EXPECT_TRUE(is_near(albedo_at({0.5, -1}), grey));
  EXPECT_TRUE(is_near(albedo_at({-0.5, 1}), grey));

  scene.change_material(changed, all_materials, {.roughness = 0.2});
  EXPECT_TRUE(is_near(albedo_at({-0.5, -1}), {1, 0, 0}));
  EXPECT_NEAR(value_at("roughness", {0.5, -1}).x, 0.2, 0.01);

  scene.restore_material(changed, "left");
  EXPECT_TRUE(is_near(albedo_at({-0.5, -1}), grey));
  EXPECT_NEAR(value_at("roughness", {-0.5, -1}).x, 1, 0.01);
  EXPECT_NEAR(value_at("roughness", {0.5, -1}).x, 0.2, 0.01);
}

TEST_F(MaterialChanges, ThousandsOfObjectsChangeInEveryFrame) {
  const Model tile = model_of({{ground(2.0F / side), glowing(vec3(0))}});
  std::vector<ObjectId> tiles(std::size_t{side} * side);
  for (int frame = 0; frame < 3; ++frame) {
    for (int i = 0; i < side * side; ++i) {
      const dvec2 place = place_of({i % side, i / side});
      if (frame == 1 && i % 3 == 0) scene.remove(tiles[i]);
      if (frame == 0 || (frame == 1 && i % 3 == 0)) tiles[i] = scene.add(tile, {.position = {place.x, 0, place.y}});
      const vec3 code(i % side, i / side, frame);
      scene.change_material(tiles[i], all_materials, {.emission = Colour(code.x, code.y, code.z)});
    }
    const LinearPicture picture = radiance();
    for (int i = 0; i < side * side; ++i) {
      ASSERT_TRUE(is_near(at(picture, {i % side, i / side}), ivec3(i % side, i / side, frame)));
    }
  }
}

TEST_F(MaterialChanges, NoOtherPartOfAnAtlasShowsAtATrianglesEdge) {
  const Texture halves(painted_picture(256, [](ivec2 texel) { return vec4(texel.x < 128, 0, texel.x >= 128, 1); }));
  for (const double u : {0.15, 0.65}) {
    const auto height = static_cast<float>(u);
    const ObjectId diamond = scene.add(model_of({{quad({height, height, 0}, {0.8F, 0, 0.3F}, {0.3F, 0, -0.8F})}}));
    scene.change_material(diamond, all_materials,
                          {.base_colour_map = {{.texture = halves, .offset = {.u = u}, .scale = {.u = 0.2, .v = 1}}}});
  }
  const LinearPicture albedo = buffer("albedo");
  for (int i = 0; i < side * side; ++i) {
    const vec4 colour = at(albedo, {i % side, i / side});
    ASSERT_LT(std::min(colour.r, colour.b), 0.01) << i;
    ASSERT_NEAR(std::max(colour.r, colour.b), colour.a, 0.01) << i;
  }
}

TEST_F(MaterialChanges, AMapIsPlacedReadAsItsSlotAsksAndTakenAway) {
  const ObjectId floor = add_floor();
  const Colour white{.r = 1, .g = 1, .b = 1};
  scene.change_material(floor, "floor", {.base_colour = white, .base_colour_map = {{.texture = quarters()}}});
  EXPECT_TRUE(is_near(albedo_at({-1, -1}), {1, 0, 0}));
  scene.change_material(floor, "floor", {.base_colour_map = {{.texture = quarters(), .scale = {.u = 1, .v = -1}}}});
  EXPECT_TRUE(is_near(albedo_at({-1, -1}), {0, 0, 1}));

  const TextureMap half{.texture = even(vec4(0.5F))};
  scene.change_material(floor, "floor", {.base_colour_map = half, .metallic_roughness_map = half});
  EXPECT_TRUE(is_near(albedo_at({0, 0}), vec3(0.216F)));
  EXPECT_NEAR(value_at("roughness", {0, 0}).x, 0.5, 0.01);
  scene.change_material(floor, "floor", {.base_colour_map = TextureMap{}});
  EXPECT_TRUE(is_near(albedo_at({0, 0}), vec3(1)));
}

TEST_F(MaterialChanges, ANormalMapWithoutTangentsAgreesWithOneWithThem) {
  const Picture bumps = painted_picture(1, [](ivec2) { return stored_normal({0.4F, 0.2F, 1}); });
  set("raster.lod_error", 0.0);
  for (const float flip : {1.0F, -1.0F}) {
    scene::Model mapped = assemble({{sphere({}, 1.5F)}});
    mapped.images.push_back({.size = uvec2(1), .rgba = bumps.rgba});
    mapped.materials.front().texture(scene::Slot::normal) = {.texture_from_uv = glm::mat3x2(1, 0, 0, flip, 0, 0)};
    const Transform on_its_side{.rotation = turned(90, {1, 0, 0}), .scale = {.x = flip, .y = 1, .z = 1}};
    const ObjectId reference = scene.add(baked(mapped), on_its_side);
    const LinearPicture expected = buffer("normal");
    scene.remove(reference);

    const ObjectId bare = scene.add(model_of({{sphere({}, 1.5F)}}), on_its_side);
    EXPECT_GT(share_that_differs(buffer("normal"), expected, 0.05F), 0.4);
    scene.change_material(bare, all_materials, {.normal_map = {{.texture = Texture(bumps), .scale = {1, flip}}}});
    EXPECT_LT(share_that_differs(buffer("normal"), expected, 0.05F), 0.01) << flip;
    scene.remove(bare);
  }
}

TEST_F(MaterialChanges, LostBumpsRoughenAChangedMaterialAndADecalAsTheyDoABakedOne) {
  const Picture bumps = ridges();
  const auto baked_floor = [&](float roughness, bool has_roughness_map) {
    scene::Model model = assemble({{ground(2), metal(vec3(1), roughness)}});
    model.images = {{.size = to_glm(bumps.size), .rgba = bumps.rgba}, {.size = uvec2(1), .rgba = {255, 255, 255, 255}}};
    model.materials.front().texture(scene::Slot::normal) = {.image = 0};
    if (has_roughness_map) model.materials.front().texture(scene::Slot::metallic_roughness) = {.image = 1};
    return scene.add(baked(model));
  };
  const auto roughness_before_removing = [&](ObjectId object) {
    const float roughness = value_at("roughness", {0, 0}).x;
    scene.remove(object);
    return roughness;
  };
  const float expected = roughness_before_removing(baked_floor(0.3F, false));
  EXPECT_GT(expected, 0.45);

  for (const bool has_roughness_map : {false, true}) {
    const ObjectId floor = baked_floor(0.5F, has_roughness_map);
    scene.change_material(floor, all_materials, {.roughness = 0.3});
    EXPECT_NEAR(roughness_before_removing(floor), expected, 0.02) << has_roughness_map;
  }
  const ObjectId bare = add_floor();
  scene.change_material(bare, "floor", {.roughness = 0.3, .normal_map = TextureMap{Texture(bumps)}});
  EXPECT_NEAR(roughness_before_removing(bare), expected, 0.02);
  scene.add(Decal{.transform = {.scale = {4, 1, 4}}, .roughness = 0.3, .normal_map = Texture(bumps)});
  EXPECT_NEAR(roughness_before_removing(add_floor()), expected, 0.02);
}

TEST_F(MaterialChanges, AlphaModesChangeThePictureAndTheKeptShadows) {
  const ObjectId canopy = add_lit_canopy();
  EXPECT_NEAR(light_in_its_shadow(), 0, 0.01);
  scene.change_material(canopy, "canopy", {.opacity = 0.3, .alpha_mode = AlphaMode::mask});
  EXPECT_NEAR(light_in_its_shadow(), 0.5, 0.01);
  scene.change_material(canopy, "canopy", {.alpha_cutoff = 0.2});
  EXPECT_NEAR(light_in_its_shadow(), 0, 0.01);

  scene.change_material(canopy, "canopy", {.base_colour = red, .alpha_mode = AlphaMode::blend, .unlit = true});
  EXPECT_TRUE(is_near(centre_of(radiance()), {0.65F, 0.35F, 0.35F}));
}

TEST_F(MaterialChanges, AChangeCanMakeGlass) {
  scene.add(model_of({{ground(2), glowing({4, 4, 4})}}));
  const ObjectId pane = scene.add(model_of({{ground(1, 1), matt({1, 0.5F, 0})}}));
  EXPECT_TRUE(is_near(centre_of(radiance()), vec3(0)));
  scene.change_material(pane, all_materials, {.roughness = 0, .transmission = 1});
  EXPECT_TRUE(is_near(centre_of(radiance()), {4, 2, 0}, 0.05F));
}

TEST_F(MaterialChanges, ANewColourRedrawsNoShadow) {
  const ObjectId canopy = add_lit_canopy();
  const auto pass_count = [&] {
    view.draw();
    return std::ranges::count_if(view.wait().passes, [](const PassTime& pass) { return pass.name.contains("shadow"); });
  };
  EXPECT_GT(pass_count(), 0);
  scene.change_material(canopy, "canopy", {.base_colour = red});
  EXPECT_EQ(pass_count(), 0);
}

TEST_F(MaterialChanges, OptionsHideAnObjectOrItsShadow) {
  const ObjectId canopy = add_lit_canopy();
  EXPECT_NEAR(light_in_its_shadow(), 0, 0.01);
  scene.set_options(canopy, {.casts_shadows = false});
  EXPECT_NEAR(light_in_its_shadow(), 0.5, 0.01);
  scene.set_options(canopy, {});
  EXPECT_NEAR(light_in_its_shadow(), 0, 0.01);
  EXPECT_NEAR(value_at("depth", {0, 0}).x, 9, 0.01);
  scene.set_options(canopy, {.visible = false});
  EXPECT_NEAR(light_in_its_shadow(), 0.5, 0.01);
  EXPECT_NEAR(value_at("depth", {0, 0}).x, 10, 0.01);
}

TEST_F(MaterialChanges, BadOnesAreRefusedAndChangeNothing) {
  const ObjectId floor = add_floor();
  const auto refusal = [&](std::string_view name, const MaterialChange& change) {
    return error_of([&] { scene.change_material(floor, name, change); });
  };
  EXPECT_EQ(refusal("flor", {}), "no material is named 'flor' (it has: floor)");
  EXPECT_EQ(refusal("floor", {.base_colour = red, .bloom = 4}), "a material's bloom must be from 0 to 3, not 4");
  EXPECT_EQ(refusal("floor", {.normal_map = {{.texture = quarters(), .uv_set = -1}}}),
            "a map's UV set must be from 0 to 63, not -1");
  EXPECT_TRUE(is_near(albedo_at({0, 0}), grey));
}

TEST_F(MaterialChanges, ATextureIsLoadedFromAFileAndUploadedOnce) {
  const Scratch scratch;
  save(painted_picture(4, [](ivec2) { return vec4(0, 1, 0, 1); }), scratch / "moss.png");
  const Texture moss = Texture::load(scratch / "moss.png");
  EXPECT_EQ(moss.size(), (Size{4, 4}));
  scene.change_material(add_floor(), "floor", {.base_colour_map = {{.texture = moss}}});
  EXPECT_TRUE(is_near(albedo_at({0, 0}), {0, 0.5F, 0}));

  renderer::Context& context = *Internals::of(shared_device());
  const gpu::Texture* first = &context.upload(Internals::of(moss), {});
  EXPECT_EQ(&context.upload(Internals::of(Texture(moss)), {}), first);

  EXPECT_TRUE(error_of([&] { Texture::load(scratch.write("notes.png", "text")); }).contains("notes.png: "));
  EXPECT_EQ(error_of([] { Texture(Picture{.size = {2, 2}}); }),
            "a texture of 2x2 pixels needs 4 values for each, and has 0");
}

}  // namespace
}  // namespace rushlight::test
