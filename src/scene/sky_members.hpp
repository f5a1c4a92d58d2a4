#pragma once

#include <array>

#include "rushlight/sky.hpp"
#include "scene/members.hpp"

namespace rushlight::scene {

inline constexpr double most_hours = 1e6;
inline constexpr double most_degrees = 1e6;

inline constexpr auto sky_numbers = std::to_array<NumberMember<Sky>>({
    {"sun_elevation", &Sky::sun_elevation, -90, 90},
    {"sun_azimuth", &Sky::sun_azimuth, -most_degrees, most_degrees},
    {"moon_elevation", &Sky::moon_elevation, -90, 90},
    {"moon_azimuth", &Sky::moon_azimuth, -most_degrees, most_degrees},
    {"latitude", &Sky::latitude, -90, 90},
    {"day", &Sky::day, 0, 366},
    {"north", &Sky::north, -360, 360},
    {"brightness", &Sky::brightness, 0, 1e6, Blending::by_ratios},
    {"moon_phase", &Sky::moon_phase, 0, 1},
    {"moon_brightness", &Sky::moon_brightness, 0, 1e6, Blending::by_ratios},
    {"stars", &Sky::stars, 0, 1e6, Blending::by_ratios},
    {"disc_scale", &Sky::disc_scale, 0.1, 20},
    {"shadow_softness", &Sky::shadow_softness, 0, 45},
    {"air", &Sky::air, 0, 10},
    {"haze", &Sky::haze, 0, 100},
    {"ozone", &Sky::ozone, 0, 10},
    {"haze_anisotropy", &Sky::haze_anisotropy, 0, 0.95},
    {"altitude", &Sky::altitude, 0, 20'000},
    {"aerial_perspective", &Sky::aerial_perspective, 0, 100},
});

inline constexpr auto sky_colours = std::to_array<ColourMember<Sky>>({
    {"tint", &Sky::tint, 10},
    {"moon_colour", &Sky::moon_colour, 10},
    {"ground_colour", &Sky::ground_colour, 1},
});

}  // namespace rushlight::scene
