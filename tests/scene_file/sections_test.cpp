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
