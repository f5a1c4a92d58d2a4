#include "passes/clouds/describe.hpp"

#include <algorithm>
#include <cmath>

#include "scene/cloud_members.hpp"
#include "scene/sky_members.hpp"

namespace rushlight::passes {
namespace {

constexpr double farthest_cloud = 90'000;  ///< Metres.
constexpr double full_extinction = 1.0 / 40;

template <class Owner>
double change_of_members(const Owner& before, const Owner& after, const auto& numbers, const auto& colours) {
  double change = 0;
  for (const scene::NumberMember<Owner>& each : numbers) {
    const double from = before.*each.member;
    const double to = after.*each.member;
    change += std::abs(to - from) / std::max({std::abs(from), std::abs(to), 0.5});
  }
  for (const scene::ColourMember<Owner>& each : colours) {
    change += glm::distance(to_glm(before.*each.member), to_glm(after.*each.member));
  }
  return change;
}

double change_of_light(const SkyScene& before, const SkyScene& after) {
  constexpr double degrees_to_change_wholly = 10;
  if (before.sky.has_value() != after.sky.has_value()) return 1;
  if (!before.sky || !after.sky) return glm::distance(to_glm(before.light.direction), to_glm(after.light.direction));
  const dvec2 turn(after.sky->sun_azimuth - before.sky->sun_azimuth,
                   after.sky->moon_azimuth - before.sky->moon_azimuth);
  return glm::length(turn) / degrees_to_change_wholly +
         change_of_members(*before.sky, *after.sky, scene::sky_numbers, scene::sky_colours);
}

}  // namespace

dvec3 drift_of(const Clouds& clouds, double time) {
  return (to_glm(clouds.offset) + to_glm(clouds.velocity) * time) * dvec3(1, 0, 1);
}

CloudField field_of(const Clouds& clouds, const CloudTextures& textures, dvec3 eye, double time) {
  const dvec3 place = eye - drift_of(clouds, time);
  const double bend = clouds.curvature / (2000.0 * planet_radius);
  const double camera_height = std::clamp(eye.y - clouds.bottom, -1e6, 1e6);
  const double to_horizon = std::sqrt((std::abs(camera_height) + clouds.thickness) / bend);
  return {.shape_origin = glm::fract(dvec3(place.x, place.z, 0) / clouds.shape_size),
          .shape_size = static_cast<float>(clouds.shape_size),
          .detail_origin = glm::fract(dvec3(place.x, place.z, -clouds.churn * time) / clouds.detail_size),
          .detail_size = static_cast<float>(clouds.detail_size),
          .weather_origin = glm::fract(dvec2(place.x, place.z) / clouds.weather_size + 0.5),
          .weather_size = static_cast<float>(clouds.weather_size),
          .weather_fade = static_cast<float>(clouds.weather_fade),
          .weather_bias = 2.0 * dvec2(clouds.coverage, clouds.type) - 1.0,
          .camera_height = static_cast<float>(camera_height),
          .thickness = static_cast<float>(clouds.thickness),
          .bend = static_cast<float>(bend),
          .reach = static_cast<float>(std::min(farthest_cloud, 1.3 * to_horizon)),
          .erosion = static_cast<float>(clouds.erosion),
          .edge_width = static_cast<float>(0.006 + 0.3 * clouds.softness * clouds.softness),
          .extinction = static_cast<float>(full_extinction * clouds.density),
          .precipitation = static_cast<float>(clouds.precipitation),
          .weather = textures.weather,
          .next_weather = textures.next_weather,
          .shape = textures.shape,
          .detail = textures.detail};
}

CloudLook look_of(const Clouds& clouds) {
  return {.colour = to_glm(clouds.colour),
          .sun_light = static_cast<float>(clouds.sun_light),
          .ambient_light = static_cast<float>(clouds.ambient_light),
          .silver_lining = static_cast<float>(clouds.silver_lining),
          .powder = static_cast<float>(clouds.powder),
          .multiple_scattering = static_cast<float>(clouds.multiple_scattering)};
}

CloudShadowData shadow_over(const CloudField& field, vec3 to_light, double strength) {
  const float level = std::hypot(to_light.x, to_light.z);
  const vec3 right = level > 1e-4F ? vec3(to_light.z, 0, -to_light.x) / level : vec3(1, 0, 0);
  const float reach = 0.7F * field.reach;
  const vec2 slab(-field.camera_height - field.bend * reach * reach, field.thickness - field.camera_height);
  const float tallest = std::max(std::abs(slab.x), std::abs(slab.y));
  return {.right = right,
          .strength = static_cast<float>(strength),
          .up = glm::cross(to_light, right),
          .to_light = to_light,
          .reach = std::max(reach, tallest),
          .half_extent = {reach, reach * std::abs(to_light.y) + tallest * level},
          .slab = slab};
}

double change_between(const SkyScene& before, const SkyScene& after) {
  if (!before.clouds || !after.clouds) return 1;
  const Clouds& from = *before.clouds;
  const Clouds& to = *after.clouds;
  const auto maps_of = [](const Clouds& clouds) {
    return std::pair(clouds.weather_fade < 0.5 ? clouds.weather_map : clouds.next_weather_map, clouds.shape_volume);
  };
  const bool same_fade = from.weather_map == to.weather_map && from.next_weather_map == to.next_weather_map &&
                         from.shape_volume == to.shape_volume;
  if (!same_fade && maps_of(from) != maps_of(to)) return 1;
  return (same_fade ? std::abs(to.weather_fade - from.weather_fade) : 0) + change_of_light(before, after) +
         change_of_members(from, to, scene::cloud_numbers, scene::cloud_colours);
}

}  // namespace rushlight::passes
