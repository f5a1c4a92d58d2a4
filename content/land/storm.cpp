#include <array>

#include "kit/noise.hpp"
#include "kit/textures.hpp"
#include "land/land.hpp"

namespace rushlight::land {

using namespace kit;

namespace {

constexpr float kilometres = 60;

/// A soft dab of weather, placed as it is seen from the middle of the map. Lengths are in kilometres.
struct Dab {
  float azimuth = 0;  ///< Degrees from -Z towards +X.
  float distance = 0;
  float radius = 1;
  float coverage = 0;
  float type = 0;
};

// A long, broken gap lets a low sun through, under a dark lid and between towers.
constexpr std::array<Dab, 9> dabs{{{-2, 7.5F, 4.5F, 0.3F, 0.3F},
                                   {20, 9, 4, 0.38F, 0.25F},
                                   {22, 17, 5, 0.25F, 0.25F},
                                   {0, 0, 3.3F, 0.8F, 0.55F},
                                   {28, 3.8F, 1.4F, 0.8F, 0.5F},
                                   {-22, 13, 4.2F, 1, 1},
                                   {1, 17, 3.2F, 0.95F, 1},
                                   {48, 8, 3, 1, 0.9F},
                                   {-45, 7, 3, 0.95F, 0.8F}}};

vec4 weather_at(vec2 uv) {
  const float puffs = tiling_noise(uv, 26, 3, 41);
  vec2 weather(0.5F + 0.18F * tiling_noise(uv, 9, 2, 42), 0.42F + 0.25F * tiling_noise(uv, 9, 2, 43));
  for (const Dab& dab : dabs) {
    const vec3 centre = heading(glm::radians(180 - dab.azimuth)) * dab.distance;
    const float away = glm::distance((uv - 0.5F) * kilometres, vec2(centre.x, centre.z)) / dab.radius;
    weather = glm::mix(weather, vec2(dab.coverage, dab.type), glm::exp(-glm::pow(away, 2.6F)));
  }
  return {weather.x + 0.2F * puffs, weather.y, 0, 1};
}

}  // namespace

void save_storm(const std::filesystem::path& folder) {
  save_map(512, weather_at, folder / "storm_weather.png");
}

}  // namespace rushlight::land
