#pragma once

#include <array>

#include "passes/frame.hpp"
#include "passes/water/water.h"

namespace rushlight::passes {

/// The bands of waves that the frame's wind raises, at its time and round its camera.
std::array<WaveBand, wave_band_count> wave_bands(const Frame& frame);

/// Their root mean square slope, taken together.
double slope_in_wind(const Weather& weather);

/// How many cycles of that length have passed, within `cycle_period`.
float cycles_at(double time, double cycle_seconds);

}  // namespace rushlight::passes
