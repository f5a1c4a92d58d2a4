#include "shot.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <numbers>
#include <numeric>

#include "defaults.hpp"

namespace rushlight::cli {

namespace {

std::optional<Environment> load_environment(const std::optional<EnvironmentSource>& source) {
  if (!source) return std::nullopt;
  if (const auto* radiance = std::get_if<Colour>(&*source)) return Environment(*radiance);
  return Environment::load(std::get<std::filesystem::path>(*source));
}

/// The scene knows its clips and cameras, but not which file they came from.
template <class Action>
void naming_the_file(const std::filesystem::path& file, const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    throw Error(std::format("{}: {}", file.string(), error.what()));
  }
}

Bounds joined(const Bounds& a, const Bounds& b) {
  return {.min = {.x = std::min(a.min.x, b.min.x), .y = std::min(a.min.y, b.min.y), .z = std::min(a.min.z, b.min.z)},
          .max = {.x = std::max(a.max.x, b.max.x), .y = std::max(a.max.y, b.max.y), .z = std::max(a.max.z, b.max.z)}};
}

Vec3 centre_of(const Bounds& bounds) {
  return {.x = std::midpoint(bounds.min.x, bounds.max.x),
          .y = std::midpoint(bounds.min.y, bounds.max.y),
          .z = std::midpoint(bounds.min.z, bounds.max.z)};
}

/// The moments do not depend on which frames are wanted, so the parts of a split shot get the same camera. An
/// irrational step falls all over a loop of any length up to the 100 s that the steps span.
Bounds bounds_over_clip(Scene& scene) {
  constexpr int moments = 64;
  scene.set_time(0);
  Bounds bounds = scene.bounds();
  for (int moment = 1; moment < moments; ++moment) {
    scene.set_time(moment * std::numbers::phi);
    bounds = joined(bounds, scene.bounds());
  }
  return bounds;
}

}  // namespace

Shot::Shot(const ShotOptions& options, Framing framing, const Log& log)
    : options_(options),
      model_(Model::load(options.scene, log)),
      environment_(load_environment(options.environment)),
      device_({.name = options.device.name, .validate = options.device.validate, .log = log}),
      scene_(device_),
      size_(options.size.value_or(defaults_for(device_).size)),
      view_(scene_, size_) {
  const bool animated = play();
  light();
  assign(view_.settings(), options_.settings);

  scene_.set_time(options_.start_time);
  choose_camera(animated && framing == Framing::whole_clip ? bounds_over_clip(scene_) : scene_.bounds());
}

void Shot::pose(double frame, double degrees) {
  scene_.set_time(options_.start_time + frame / options_.fps);
  const Camera camera = camera_name_ ? scene_.camera(*camera_name_) : framing_camera_;
  const Vec3 pivot = camera_name_ && !options_.turntable ? camera.position : centre_;
  view_.set_camera(degrees == 0 ? camera : camera.orbited(pivot, degrees));
}

bool Shot::play() {
  const std::vector<std::string> clips = model_.clips();
  const bool animated = options_.animation || !clips.empty();
  naming_the_file(options_.scene, [&] {
    const ObjectId object = scene_.add(model_);
    if (animated) scene_.play(object, {Clip{.name = options_.animation ? *options_.animation : clips.front()}});
  });
  return animated;
}

void Shot::light() {
  if (environment_) {
    scene_.set_environment(*environment_);
  } else if (scene_.light_count() == 0) {
    // The studio's brightness is known, and someone who looks at a bare model wants to see its own colours.
    scene_.add_studio_lighting();
    view_.settings().set("exposure.auto", false);
    view_.settings().set("tonemap.curve", "neutral");
  }
}

void Shot::choose_camera(const Bounds& bounds) {
  centre_ = centre_of(bounds);
  const std::vector<std::string> cameras = scene_.cameras();
  if (options_.camera || !cameras.empty()) {
    camera_name_ = options_.camera ? *options_.camera : cameras.front();
    naming_the_file(options_.scene, [&] { view_.set_camera(scene_.camera(*camera_name_)); });
  } else {
    framing_camera_ = Camera::framing(bounds, size_);
  }
}

}  // namespace rushlight::cli
