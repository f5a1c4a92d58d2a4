#include "passes/sky/daylight.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rushlight::passes {
namespace {

constexpr double pi = std::numbers::pi;

// Above the air.
constexpr double sun_lux = 128'000;
constexpr double full_moon_lux = 0.32;
constexpr double night_glow_nits = 0.002;

/// The sun's elevation at which the moon becomes the key. No cloud is sunlit for long after it.
constexpr double handover_degrees = -3;

dvec3 direction_of(double elevation, double azimuth) {
  const double up = glm::radians(elevation);
  const double round = glm::radians(azimuth);
  return {std::cos(up) * std::sin(round), std::sin(up), -std::cos(up) * std::cos(round)};
}

/// At 620, 545 and 455 nm, near the primaries' own hues. The usual 680 nm for red misses most of what ozone absorbs,
/// and turns dusk purple.
AirMixture air_of(const Sky& sky) {
  return {.rayleigh_scattering = dvec3(8.4e-3, 14.1e-3, 28.9e-3) * sky.air,
          .mie_extinction = static_cast<float>(4.44e-3 * sky.haze),
          .ozone_absorption = dvec3(2.3e-3, 1.8e-3, 0.13e-3) * sky.ozone,
          .mie_anisotropy = static_cast<float>(sky.haze_anisotropy),
          .ground_albedo = to_glm(sky.ground_colour)};
}

/// As `direct_share` in air.glsl. `height` is in kilometres, and `rise` is the sine of the elevation.
dvec3 direct_share(const AirMixture& air, double height, double rise) {
  constexpr int steps = 64;
  const double radius = planet_radius + height;
  const double horizon = -std::sqrt(height * (radius + planet_radius)) / radius;
  const double risen = glm::smoothstep<double>(-disc_radius, disc_radius, rise - horizon);
  const double along = radius * std::max(rise, horizon);
  const double top = planet_radius + air_thickness;
  const double span = std::sqrt(along * along + top * top - radius * radius) - along;

  dvec3 depth(0);
  for (int i = 0; i < steps; ++i) {
    const double root = (i + 0.5) / steps;
    const double distance = span * root * root;
    const double above = std::sqrt(radius * radius + distance * (distance + 2 * along)) - planet_radius;
    const double ozone = std::max(1 - std::abs(above - ozone_peak_height) / ozone_half_width, 0.0);
    const dvec3 extinction = dvec3(air.rayleigh_scattering) * std::exp(-above / rayleigh_scale_height) +
                             air.mie_extinction * std::exp(-above / mie_scale_height) +
                             dvec3(air.ozone_absorption) * ozone;
    depth += extinction * (2 * span * root / steps);
  }
  return risen * glm::exp(-depth);
}

/// Within a factor of 30 or so. Twilight fades by a magnitude for each degree.
double rough_sky_nits(double lux, double elevation) {
  return 0.03 * lux * std::pow(10.0, 0.4 * std::min(elevation, 0.0));
}

/// Towards where the sun must be, as seen from the moon, to give it that phase.
dvec3 moon_lit_from(dvec3 to_moon, dvec3 to_sun, double phase) {
  const dvec3 aside = to_sun - to_moon * glm::dot(to_sun, to_moon);
  const dvec3 sunward = glm::length(aside) > 1e-6 ? glm::normalize(aside) : dvec3(0);
  return to_moon * std::cos(2 * pi * phase) + sunward * std::abs(std::sin(2 * pi * phase));
}

Light light_of(const Sky& sky, const Daylight& daylight) {
  const dvec3 share = direct_share(daylight.atmosphere.air, sky.altitude / 1000, daylight.key.direction.y);
  const vec3 lux = daylight.key.illuminance * daylight.unit * vec3(share);
  const float most = std::max({lux.r, lux.g, lux.b});
  const vec3 colour = most > 0 ? lux / most : lux;
  return {.type = LightType::directional,
          .colour = {.r = colour.r, .g = colour.g, .b = colour.b},
          .intensity = most,
          .direction = to_public(-dvec3(daylight.key.direction)),
          .shadow_filter = sky.shadow_softness > 0 ? ShadowFilter::soft : ShadowFilter::sharp,
          .angular_radius = sky.shadow_softness};
}

}  // namespace

Daylight daylight_of(const Sky& sky, double camera_height) {
  constexpr double unseen_degrees = -25;
  constexpr double metres_between_views = 5;
  const double lit_part = (1 - std::cos(2 * pi * sky.moon_phase)) / 2;
  // Shadows on its rough ground make a half moon much less than half as bright as a full one.
  const double moon_lux = full_moon_lux * sky.moon_brightness * std::pow(lit_part, 3);
  const double unit =
      rough_sky_nits(sun_lux, sky.sun_elevation) + rough_sky_nits(moon_lux, sky.moon_elevation) + night_glow_nits;

  const dvec3 to_sun = direction_of(sky.sun_elevation, sky.sun_azimuth);
  const dvec3 to_moon = direction_of(sky.moon_elevation, sky.moon_azimuth);
  const Luminary sun{.direction = to_sun,
                     .illuminance = dvec3(sky.sun_elevation > unseen_degrees ? sun_lux / unit : 0)};
  const Luminary moon{
      .direction = to_moon,
      .illuminance = dvec3(to_glm(sky.moon_colour)) * (sky.moon_elevation > unseen_degrees ? moon_lux / unit : 0)};
  const double metres = std::round((sky.altitude + camera_height) / metres_between_views) * metres_between_views;

  Daylight daylight{.unit = dvec3(to_glm(sky.tint)) * (sky.brightness * unit),
                    .atmosphere = {.air = air_of(sky),
                                   .sun = sun,
                                   .moon = moon,
                                   .night_glow = static_cast<float>(night_glow_nits / unit),
                                   .height = static_cast<float>(std::clamp(metres / 1000, 0.002, air_thickness - 1.0))},
                    .discs = {.moon_lit_from = moon_lit_from(to_moon, to_sun, sky.moon_phase),
                              .moon_lit_part = static_cast<float>(std::max(lit_part, 1e-3)),
                              .radius = static_cast<float>(disc_radius * sky.disc_scale),
                              .stars = static_cast<float>(sky.stars / unit)},
                    .key = sky.sun_elevation > handover_degrees ? sun : moon};
  daylight.key.illuminance *= glm::smoothstep(0.0, 1.0, std::abs(sky.sun_elevation - handover_degrees));
  daylight.light = light_of(sky, daylight);
  return daylight;
}

Daylight daylight_of(const EnvironmentData& environment, const Light& key) {
  const dvec3 lux = glm::min(dvec3(to_glm(key.colour)) * key.intensity, 1e30);
  const dvec3 rough_nits = dvec3(environment.scale) + 0.03 * lux;
  const double unit = std::max({rough_nits.r, rough_nits.g, rough_nits.b, 1e-30});
  return {.unit = dvec3(unit),
          .image = {.scale = dvec3(environment.scale) / unit,
                    .sharp = environment.panorama,
                    .blurred = environment.reflections},
          .key = {.direction = -glm::normalize(to_glm(key.direction)), .illuminance = lux / unit}};
}

}  // namespace rushlight::passes
