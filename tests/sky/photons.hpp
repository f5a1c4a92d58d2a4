#pragma once

// The atmosphere in green light, by brute force. It shares no code or approximation with the renderer.

#include "base/math.hpp"
#include "rushlight/sky.hpp"

namespace rushlight::test {

dvec3 towards(double elevation, double azimuth);

/// Per kilometre, at sea level.
double extinction_at_sea(const Sky& sky);

/// On a surface at sea level that faces the sun.
double direct_lux(const Sky& sky);

/// From sea level, over black ground, by following random paths through all orders of scattering.
double traced_nits(const Sky& sky, dvec3 ray);

}  // namespace rushlight::test
