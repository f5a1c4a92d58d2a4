#include <algorithm>

#include "render/support/rig.hpp"

namespace rushlight::test {
namespace {

constexpr int picture_side = 128;
constexpr float sky = 0.25F;
const vec3 pillar_light(2, 0, 0);
const dvec3 pillar_centre(0.3, 0.6, 0);
const dvec3 pillar_half_extent(0.25, 0.6, 0.25);

/// Whether a ray meets the pillar, grown by `margin` metres.
bool meets_pillar(dvec3 origin, dvec3 direction, double margin) {
  direction += 1e-9;  // Off the axes.
  const dvec3 middle = (pillar_centre - origin) / direction;
  const dvec3 reach = (pillar_half_extent + margin) / glm::abs(direction);
  const dvec3 entries = middle - reach;
  const dvec3 exits = middle + reach;
  return std::max({entries.x, entries.y, entries.z, 0.0}) < std::min({exits.x, exits.y, exits.z});
}

class Reflections : public Rig {
 protected:
  Reflections() {
    view.resize({.width = picture_side, .height = picture_side});
    set("ssao.enabled", false);
    scene.set_environment(Environment(Colour{.r = sky, .g = sky, .b = sky}));
    aim(Projection::perspective);
  }

  void aim(Projection projection) {
    const dquat pitch(std::cos(-0.2), std::sin(-0.2), 0, 0);
    camera_ = {.position = {.x = 0, .y = 2.2, .z = 5}, .rotation = to_public(pitch), .projection = projection};
    camera_.height = 4;
    view.set_camera(camera_);
  }

  void add_pillar_on(const scene::Material& floor) {
    scene.add(model_of({{ground(20), floor}, {box(pillar_centre, pillar_half_extent), glowing(pillar_light)}}));
  }

  /// The pixels of the floor where a mirror clearly shows the pillar, or clearly does not.
  [[nodiscard]] std::vector<ivec2> floor_pixels(bool with_image) const {
    constexpr double margin = 0.09;
    std::vector<ivec2> pixels;
    for (int i = picture_side * picture_side / 4; i < picture_side * picture_side; ++i) {
      const ivec2 pixel(i % picture_side, i / picture_side);
      const dvec2 place = ((dvec2(pixel) + 0.5) / double{picture_side} * 2.0 - 1.0) * dvec2(1, -1);
      const bool is_flat = camera_.projection == Projection::orthographic;
      const dquat turn = to_glm(camera_.rotation);
      const dvec3 eye = to_glm(camera_.position) + turn * dvec3(place * (is_flat ? camera_.height / 2 : 0), 0);
      const dvec3 ray = turn * dvec3(place * (is_flat ? 0 : std::tan(glm::radians(camera_.vertical_fov) / 2)), -1);
      const dvec3 point = eye - ray * (eye.y / ray.y);
      if (meets_pillar(eye, ray, margin) || point.z < -3) continue;
      const bool meets = meets_pillar(point, ray * dvec3(1, -1, 1), with_image ? -margin : margin);
      if (meets == with_image) pixels.push_back(pixel);
    }
    return pixels;
  }

  void expect_a_mirror(const LinearPicture& picture) const {
    const std::vector<ivec2> image = floor_pixels(true);
    ASSERT_GT(image.size(), 100);
    for (const ivec2 pixel : image) {
      // No green is left, so the pillar's image has replaced the sky's.
      ASSERT_LT(glm::distance(vec3(at(picture, pixel)), pillar_light), 0.03) << pixel.x << ", " << pixel.y;
    }
    for (const ivec2 pixel : floor_pixels(false)) {
      ASSERT_LT(glm::distance(vec3(at(picture, pixel)), vec3(sky)), 0.03) << pixel.x << ", " << pixel.y;
    }
  }

  bool draws_reflections() {
    view.draw();
    return std::ranges::contains(view.wait().passes, "ssr.trace", &PassTime::name);
  }

 private:
  Camera camera_;
};

TEST_F(Reflections, APillarsImageLiesWhereAMirrorPutsIt) {
  add_pillar_on(metal(vec3(1), 0));
  for (const Projection projection : {Projection::perspective, Projection::orthographic}) {
    aim(projection);
    expect_a_mirror(radiance());
    expect_a_mirror(view.take_linear_picture({.samples = 4}));
  }
  set("ssr.enabled", false);
  EXPECT_NEAR(at(radiance(), floor_pixels(true).front()).r, sky, 0.01);
}

TEST_F(Reflections, APuddleReflectsByFresnel) {
  add_pillar_on({.base_colour = vec4(0, 0, 0, 1), .metallic = 0, .roughness = 0});
  const ivec2 pixel = floor_pixels(true).back();
  const float with_pillar = at(radiance(), pixel).r;
  set("ssr.enabled", false);
  const float reflectance = at(radiance(), pixel).r / sky;
  EXPECT_NEAR(with_pillar, reflectance * pillar_light.r, 0.003);
}

TEST_F(Reflections, MissesFallBackOnTheProbe) {
  add_pillar_on(metal(vec3(1), 0));
  scene.add(model_of({{quad({0, 6, 0}, {60, 0, 0}, {0, 0, 60}), glowing({0, 0, 1})}}));
  scene.add(ReflectionProbe{.box = {.min = {.x = -20, .y = 0, .z = -20}, .max = {.x = 20, .y = 6, .z = 20}}});
  const LinearPicture picture = radiance();
  EXPECT_LT(glm::distance(vec3(at(picture, {10, 120})), vec3(0, 0, 1)), 0.03);
  EXPECT_LT(glm::distance(vec3(at(picture, floor_pixels(true).front())), pillar_light), 0.03);
}

TEST_F(Reflections, RoughnessBlursTheImageAndTimeCalmsItsNoise) {
  add_pillar_on(metal(vec3(1), 0.35F));
  const LinearPicture converged = view.take_linear_picture({.samples = 24});
  const auto is_tinted = [&](ivec2 pixel) { return at(converged, pixel).r > sky + 0.1; };
  EXPECT_GT(std::ranges::count_if(floor_pixels(false), is_tinted), 50);

  LinearPicture picture = radiance();
  const Rect floor{.y = 72, .width = picture_side, .height = 56};
  const double first = psnr(cropped(picture, floor), cropped(converged, floor));
  set("taa.enabled", false);
  for (int frame = 0; frame < 12; ++frame) picture = view.take_linear_picture({.samples = 1});
  EXPECT_GT(psnr(cropped(picture, floor), cropped(converged, floor)), first + 3);
}

TEST_F(Reflections, AWhiteFurnaceStaysEven) {
  scene.add(model_of({{ground(20), metal(vec3(1), 0.3F)}, {sphere({0, 1, 0}, 1), metal(vec3(1), 0.1F)}}));
  const LinearPicture picture = radiance();
  set("ssr.enabled", false);
  EXPECT_LT(largest_difference(picture, radiance()), 0.01 * sky);
}

TEST_F(Reflections, ASceneWithNothingGlossyHasNoPass) {
  add_pillar_on(metal(vec3(1), 0.9F));
  EXPECT_FALSE(draws_reflections());
  add_pillar_on(metal(vec3(1), 0.1F));
  EXPECT_TRUE(draws_reflections());
}

}  // namespace
}  // namespace rushlight::test
