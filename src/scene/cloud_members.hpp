#pragma once

#include <array>

#include "rushlight/clouds.hpp"
#include "scene/members.hpp"

namespace rushlight::scene {

inline constexpr double fastest_clouds = 10'000;  ///< m/s.

inline constexpr auto cloud_numbers = std::to_array<NumberMember<Clouds>>({
    {"coverage", &Clouds::coverage, 0, 1},
    {"type", &Clouds::type, 0, 1},
    {"weather_size", &Clouds::weather_size, 100, 1e7},
    {"bottom", &Clouds::bottom, -1e5, 1e5},
    {"thickness", &Clouds::thickness, 10, 20'000},
    {"shape_size", &Clouds::shape_size, 10, 1e6},
    {"detail_size", &Clouds::detail_size, 1, 1e5},
    {"erosion", &Clouds::erosion, 0, 1},
    {"softness", &Clouds::softness, 0, 1},
    {"density", &Clouds::density, 0, 10},
    {"precipitation", &Clouds::precipitation, 0, 1},
    {"sun_light", &Clouds::sun_light, 0, 10},
    {"ambient_light", &Clouds::ambient_light, 0, 10},
    {"silver_lining", &Clouds::silver_lining, 0, 1},
    {"powder", &Clouds::powder, 0, 1},
    {"multiple_scattering", &Clouds::multiple_scattering, 0, 1},
    {"shadow", &Clouds::shadow, 0, 1},
    {"churn", &Clouds::churn, 0, 1000},
    {"curvature", &Clouds::curvature, 1, 50},
});

inline constexpr auto cloud_colours = std::to_array<ColourMember<Clouds>>({{"colour", &Clouds::colour, 1}});

}  // namespace rushlight::scene
