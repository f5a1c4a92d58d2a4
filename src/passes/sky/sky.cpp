#include "passes/sky/sky.hpp"

#include <algorithm>
#include <cmath>

#include "passes/sky/haze.h"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

constexpr double farthest_haze = 400'000;  ///< Metres.
constexpr double least_visible_optical_depth = 0.005;

/// Per kilometre, at the camera.
vec3 extinction_of(const AtmosphereData& atmosphere) {
  return atmosphere.air.rayleigh_scattering * std::exp(-atmosphere.height / rayleigh_scale_height) +
         atmosphere.air.mie_extinction * std::exp(-atmosphere.height / mie_scale_height);
}

}  // namespace

SkyCanvas Painting::written_by(Pass& pass) const {
  return {.camera = frame.camera,
          .pre_exposure = pre_exposure.read_by(pass),
          .hidden = hidden.read_by(pass),
          .depth = pass.read(depth),
          .colour = pass.write(colour)};
}

void draw_clear_sky(Graph& graph, const Painting& painting, const Firmament& sky) {
  auto pass = graph.compute("sky", shaders::sky_draw);
  pass.over(painting.colour, DrawSky{.canvas = painting.written_by(pass),
                                     .atmosphere = sky.atmosphere.read_by(pass),
                                     .image = sky.daylight.image,
                                     .discs = sky.daylight.discs,
                                     .unit = sky.daylight.unit});
}

void draw_haze(Graph& graph, const Painting& painting, const Firmament& sky) {
  const auto farthest = static_cast<float>(std::min(painting.frame.depths.farthest, farthest_haze));
  const vec3 extinction = extinction_of(sky.atmosphere.values);
  if (extinction.b * sky.haze_thickening * farthest / 1000 < least_visible_optical_depth) return;

  const Image haze = graph.image(Format::rgba16f, haze_size, haze_size.z);
  auto gather = graph.compute("sky.haze", shaders::sky_gather_haze);
  const Cloudscape clouds = sky.clouds ? sky.clouds : Cloudscape{.atmosphere = sky.atmosphere};
  gather.over(haze, GatherHaze{.camera = painting.frame.camera,
                               .clouds = clouds.read_by(gather),
                               .farthest = farthest,
                               .thickening = sky.haze_thickening,
                               .haze = gather.write(haze)});

  auto apply = graph.compute("sky.haze", shaders::sky_apply_haze);
  apply.over(painting.colour, ApplyHaze{.canvas = painting.written_by(apply),
                                        .unit = sky.daylight.unit,
                                        .farthest = farthest,
                                        .extinction_over_green = extinction / extinction.g,
                                        .haze = apply.read(haze),
                                        .colour = apply.read(painting.colour)});
}

}  // namespace rushlight::passes
