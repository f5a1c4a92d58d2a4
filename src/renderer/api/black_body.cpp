// Planck's law, seen by the CIE 1931 observer as fitted by Wyman, Sloan and Shirley 2013, "Simple Analytic
// Approximations to the CIE XYZ Color Matching Functions".

#include <cmath>

#include "base/math.hpp"
#include "renderer/api/checks.hpp"

namespace rushlight {
namespace {

dvec3 xyz_of_wavelength(double nanometres) {
  const auto lobe = [&](double peak, double width_below, double width_above) {
    const double deviations = (nanometres - peak) / (nanometres < peak ? width_below : width_above);
    return std::exp(-deviations * deviations / 2);
  };
  return {1.056 * lobe(599.8, 37.9, 31.0) + 0.362 * lobe(442.0, 16.0, 26.7) - 0.065 * lobe(501.1, 20.4, 26.2),
          0.821 * lobe(568.8, 46.9, 40.5) + 0.286 * lobe(530.9, 16.3, 31.1),
          1.217 * lobe(437.0, 11.8, 36.0) + 0.681 * lobe(459.0, 26.0, 13.8)};
}

}  // namespace

Colour black_body(double kelvin) {
  renderer::check_range("a colour temperature in kelvin", kelvin, 1000, 40000);
  constexpr double second_radiation_constant = 1.4388e7;  // Nanometre kelvins.
  dvec3 xyz(0);
  for (int nanometres = 380; nanometres <= 780; nanometres += 5) {
    const double falloff = std::pow(nanometres, 5) * std::expm1(second_radiation_constant / (nanometres * kelvin));
    xyz += xyz_of_wavelength(nanometres) / falloff;
  }

  const dmat3 rgb_from_xyz(3.2406, -0.9689, 0.0557, -1.5372, 1.8758, -0.2040, -0.4986, 0.0415, 1.0570);
  const dvec3 in_gamut = glm::max(rgb_from_xyz * xyz, 0.0);
  const vec3 colour = in_gamut / glm::dot(in_gamut, dvec3(0.2126, 0.7152, 0.0722));
  return {.r = colour.r, .g = colour.g, .b = colour.b};
}

}  // namespace rushlight
