#include <numbers>

#include "scene_file/fixture.hpp"

namespace rushlight::test {
namespace {

class Sections : public SceneFiles {
 protected:
  /// The picture of a file's things over a floor.
  LinearPicture picture_of(std::string_view text, const std::string& mode = "colour") {
    SceneInstance level = place(std::format("[[model]]\nfile = 'tile.gltf'\nscale = 4\n{}", text));
    LinearPicture picture = mode == "colour" ? radiance() : buffer(mode);
    level.remove();
    return picture;
  }

  /// The same for a thing that is added through the API.
  template <class Item>
  LinearPicture picture_with(const Item& item, std::string_view text = "", const std::string& mode = "colour") {
    const auto id = scene.add(item);
    LinearPicture picture = picture_of(text, mode);
    scene.remove(id);
    return picture;
  }
};

TEST_F(Sections, LightsAreInCandelaAndLux) {
  EXPECT_NEAR(centre_of(picture_of("[[light]]\nposition = [0, 2, 0]\ncandela = 8")).g, 2 / std::numbers::pi, 0.01);
  const vec4 sunlit =
      centre_of(picture_of("[[light]]\ntype = 'Directional'\nlux = 10\nrotation = [60, 0, 0]\ncolour = '#ff8000'"));
  EXPECT_TRUE(near(dvec3(sunlit), dvec3(1, 0.2159, 0) * 5.0 / std::numbers::pi, 0.02));
}

TEST_F(Sections, EveryKeyOfALightReachesTheScene) {
  const LinearPicture spot = picture_of(R"(
    [[light]]
    type = "spot"
    position = [1, 2, 0]
    look_at = [0, 0, 0]
    kelvin = 2500
    candela = 9
    range = 3
    inner_cone = 10
    outer_cone = 30
    radius = 0.2
    smoothness_bias = 0.5
    shadow_filter = "soft")");
  const Light same{.type = LightType::spot,
                   .colour = black_body(2500),
                   .intensity = 9,
                   .position = {.x = 1, .y = 2},
                   .direction = {.x = -1, .y = -2},
                   .range = 3,
                   .inner_cone = 10,
                   .outer_cone = 30,
                   .shadow_filter = ShadowFilter::soft,
                   .radius = 0.2,
                   .smoothness_bias = 0.5};
  EXPECT_GT(mean_of(spot).r, 0.01);
  EXPECT_LT(largest_difference(spot, picture_with(same)), 1e-3);

  const Light tube{.position = {.y = 0.5}, .direction = {.x = 1}, .casts_shadows = false, .length = 2};
  EXPECT_LT(largest_difference(picture_with(tube), picture_of(R"(
    [[light]]
    position = [0, 0.5, 0]
    direction = [1, 0, 0]
    length = 2
    casts_shadows = false)")),
            1e-3);
}

TEST_F(Sections, AChangeToOneMaterialOverridesThatToAll) {
  const std::string changes = R"(
    material.stone = {base_colour = [0.5, 0.25, 1], roughness = 0.3}
    material."*" = {base_colour = 0, metallic = 0.75})";
  EXPECT_TRUE(near(dvec3(centre_of(picture_of(changes, "albedo"))), {0.5, 0.25, 1}, 0.01));
  EXPECT_NEAR(centre_of(picture_of(changes, "roughness")).r, 0.3, 0.01);
  EXPECT_NEAR(centre_of(picture_of(changes, "metallic")).r, 0.75, 0.01);
}

TEST_F(Sections, AMapIsLaidOutAsItsTableSays) {
  save(Picture{.size = {.width = 2, .height = 1}, .rgba = {255, 0, 0, 255, 0, 0, 255, 255}}, scratch / "flag.png");
  // The tile has no texture coordinates, so all of it reads the point at the offset.
  const auto colour_at = [&](std::string_view layout) {
    const auto text = std::format("material.stone.base_colour_map = {{file = 'flag.png', {}}}", layout);
    return dvec3(centre_of(picture_of(text, "albedo")));
  };
  EXPECT_TRUE(near(colour_at("offset = [1.25, 0.5]"), {1, 0, 0}, 0.01));
  EXPECT_TRUE(near(colour_at("offset = [1.25, 0.5], wrap = 'clamp'"), {0, 0, 1}, 0.01));
}

TEST_F(Sections, ADecalMarksTheSceneryWithinItsSize) {
  save(Picture{.size = {.width = 1, .height = 1}, .rgba = {255, 0, 0, 255}}, scratch / "red.png");
  const std::string decal = "\n[[decal]]\ncolour_map = 'red.png'\nposition = [1, 0, 0]\nsize = [3, 1]\nrotation = 90";
  const LinearPicture marked = picture_of(decal, "albedo");
  EXPECT_TRUE(near(dvec3(at(marked, pixel_at({1, 1.2}))), {1, 0, 0}, 0.01));
  EXPECT_NEAR(mean_of(marked).g, 1 - 3.0 / 16, 0.01);

  EXPECT_NEAR(mean_of(picture_of("player = true" + decal, "albedo")).g, 1, 0.001);
  EXPECT_EQ(
      largest_difference(picture_of("decal_groups = 5" + decal + "\nreceivers = ['character', 5]", "albedo"), marked),
      0);
  EXPECT_EQ(mean_of(picture_of("visible = false", "albedo")).g, 0);
}

TEST_F(Sections, AMaterialDecalLiesInItsModelsOwnSpace) {
  const LinearPicture marked =
      picture_of("[[model.decal]]\ncolour = 0\nposition = [0.25, 0, 0]\nsize = 0.25", "albedo");
  EXPECT_NEAR(at(marked, pixel_at({1, 0})).g, 0, 0.01);
  EXPECT_NEAR(mean_of(marked).g, 1 - 1.0 / 16, 0.01);
  EXPECT_NEAR(mean_of(picture_of("[[model.decal]]\ncolour = 0.5", "albedo")).g, 0.5, 0.01);
  EXPECT_EQ(scene.decal_count(), 0);
}

TEST_F(Sections, ProbesAreCarriedByTheirInclude) {
  // The lamp faces the floor, so the camera sees only its light.
  const std::string lamp = R"(
    [[model]]
    file = "tile.gltf"
    position = [1, 1.9, 0]
    rotation = [180, 0, 0]
    material.stone.emission = 10
  )";
  const auto turned = [&](std::string_view room) {
    write("room.toml", room);
    return picture_of(lamp + "[[include]]\nfile = 'room.toml'\nrotation = 90");
  };
  const Bounds box{.min = {.x = -1, .y = -0.5, .z = -1}, .max = {.x = 2, .y = 2.5, .z = 1}};
  const std::string keys = "position = [0, 1, 0.5]\nsize = [2, 3, 3]\nfade = 0.2\n";

  const LinearPicture reflected = turned("[[reflection_probe]]\n" + keys + "capture_point = [0, 0, 0.5]");
  const ReflectionProbe probe{.box = box, .capture_point = Vec3{.x = 1, .y = 1}, .fade = 0.2};
  EXPECT_GT(mean_of(reflected).g, 0.01);
  EXPECT_LT(largest_difference(reflected, picture_with(probe, lamp)), 0.01);

  const LinearPicture bounced = turned("[[irradiance_volume]]\n" + keys + "spacing = 2.5");
  EXPECT_GT(mean_of(bounced).g, 0.01);
  EXPECT_LT(largest_difference(bounced, picture_with(IrradianceVolume{.box = box, .spacing = 2.5, .fade = 0.2}, lamp)),
            0.01);
}

TEST_F(Sections, Cameras) {
  const SceneInstance level = place("camera = [{name = 'wide', fov = 70, near = 0.5, far = 90}, {height = 12}]");
  EXPECT_EQ(level.cameras(), (std::vector<std::string>{"wide", "1"}));
  EXPECT_EQ(level.camera("wide").vertical_fov, 70);
  EXPECT_EQ(level.camera("wide").near_plane, 0.5);
  EXPECT_EQ(level.camera("wide").far_plane, 90);
  EXPECT_EQ(level.camera("1").projection, Projection::orthographic);
  EXPECT_EQ(level.camera("1").height, 12);
}

TEST_F(Sections, TheEnvironmentIsScaledByItsIntensity) {
  place("[environment]\ncolour = [1, 2, 4]\nintensity = 0.5");
  EXPECT_TRUE(near(dvec3(centre_of(radiance())), {0.5, 1, 2}, 0.01));

  save(LinearPicture{.size = {.width = 8, .height = 4}, .rgba = std::vector<float>(128, 2)}, scratch / "sky.exr");
  place("[environment]\nfile = 'sky.exr'\nintensity = 3");
  EXPECT_NEAR(centre_of(radiance()).g, 6, 0.05);
}

TEST_F(Sections, SettingsOverrideThoseOfIncludesAndLeaveTheRest) {
  std::filesystem::create_directory(scratch / "looks");
  scratch.write("looks/cold.cube", "");
  write("looks/cold.toml", "[settings]\ngrading.lut = 'cold.cube'\nbloom.strength = 0.5\nssao.enabled = false");
  const SceneFile file = SceneFile::load(write("scene.toml", R"(
    [settings]
    "bloom.strength" = 1
    [settings.tonemap]
    curve = "ACES"
    [[include]]
    file = "looks/cold.toml")"));
  Settings settings;
  settings.set("taa.enabled", false);
  file.configure(settings);
  EXPECT_EQ(settings.get("bloom.strength"), SettingValue(1.0));
  EXPECT_EQ(settings.get("tonemap.curve"), SettingValue("aces"));
  EXPECT_EQ(settings.get("ssao.enabled"), SettingValue(false));
  EXPECT_EQ(settings.get("taa.enabled"), SettingValue(false));
  EXPECT_EQ(settings.get("grading.lut"), SettingValue((scratch / "looks/cold.cube").string()));
  EXPECT_FALSE(file.has_environment());
}

}  // namespace
}  // namespace rushlight::test
