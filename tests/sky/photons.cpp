#include "sky/photons.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace rushlight::test {
namespace {

constexpr double pi = std::numbers::pi;
constexpr double ground = 6360;  // Kilometres, as all lengths here.
constexpr double space = 6460;
constexpr double sun_lux = 128'000;

struct Coefficients {
  double rayleigh = 0;
  double mie = 0;
  double extinction = 0;
};

Coefficients air_at(const Sky& sky, double height) {
  const double rayleigh = 14.1e-3 * sky.air * std::exp(-height / 8);
  const double mie = 4.44e-3 * sky.haze * std::exp(-height / 1.2);
  const double ozone = 1.8e-3 * sky.ozone * std::max(1 - std::abs(height - 25) / 15, 0.0);
  return {.rayleigh = rayleigh, .mie = 0.9 * mie, .extinction = rayleigh + mie + ozone};
}

double sunlight_at(const Sky& sky, dvec3 point) {
  constexpr int steps = 32;
  const double along = glm::dot(point, towards(sky.sun_elevation, sky.sun_azimuth));
  const double radius_squared = glm::dot(point, point);
  if (along < 0 && radius_squared - along * along < ground * ground) return 0;
  const double span = std::sqrt(along * along + space * space - radius_squared) - along;
  double depth = 0;
  for (int i = 0; i < steps; ++i) {
    const double root = (i + 0.5) / steps;
    const double distance = span * root * root;
    const double height = std::sqrt(radius_squared + distance * (distance + 2 * along)) - ground;
    depth += air_at(sky, height).extinction * 2 * span * root / steps;
  }
  return sun_lux * std::exp(-depth);
}

/// The share of what a collision stops that leaves it in each steradian.
double turned_share(const Sky& sky, const Coefficients& air, double cosine) {
  const double g = sky.haze_anisotropy;
  const double rayleigh = 3 / (16 * pi) * (1 + cosine * cosine);
  const double mie = 2 * rayleigh * (1 - g * g) / ((2 + g * g) * std::pow(1 + g * g - 2 * g * cosine, 1.5));
  return (air.rayleigh * rayleigh + air.mie * mie) / air.extinction;
}

/// Woodcock tracking.
double follow_path(const Sky& sky, dvec3 ray, std::mt19937& engine) {
  const auto random = [&] { return (static_cast<double>(engine()) + 0.5) / 4294967296.0; };
  const double densest = extinction_at_sea(sky);
  dvec3 point(0, ground + 0.002, 0);
  double weight = 1;
  double nits = 0;
  for (int events = 0; events < 1000; ++events) {
    point -= ray * (std::log(random()) / densest);
    const double radius = glm::length(point);
    if (radius < ground || radius > space) break;
    const Coefficients air = air_at(sky, radius - ground);
    if (random() * densest > air.extinction) continue;

    const double to_sun = glm::dot(ray, towards(sky.sun_elevation, sky.sun_azimuth));
    nits += weight * sunlight_at(sky, point) * turned_share(sky, air, to_sun);
    const double elevation = glm::degrees(std::asin(2 * random() - 1));
    const dvec3 next = towards(elevation, 360 * random());
    weight *= 4 * pi * turned_share(sky, air, glm::dot(ray, next));
    ray = next;
  }
  return nits;
}

}  // namespace

dvec3 towards(double elevation, double azimuth) {
  const double level = std::cos(glm::radians(elevation));
  return {level * std::sin(glm::radians(azimuth)), std::sin(glm::radians(elevation)),
          -level * std::cos(glm::radians(azimuth))};
}

double extinction_at_sea(const Sky& sky) {
  return air_at(sky, 0).extinction;
}

double direct_lux(const Sky& sky) {
  return sunlight_at(sky, {0, ground, 0});
}

double traced_nits(const Sky& sky, dvec3 ray) {
  constexpr int paths = 30'000;
  std::mt19937 engine(1);  // NOLINT(*-msc32-c,*-msc51-cpp,bugprone-random-generator-seed): the test must repeat.
  double sum = 0;
  for (int i = 0; i < paths; ++i) sum += follow_path(sky, ray, engine);
  return sum / paths;
}

}  // namespace rushlight::test
