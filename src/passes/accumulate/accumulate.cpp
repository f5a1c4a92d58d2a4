#include "passes/accumulate/accumulate.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

#include "passes/accumulate/accumulate.h"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

Image add_to_mean(Graph& graph, const Image& colour, const PreExposure& pre_exposure, const History<Image>& mean,
                  uint index) {
  auto pass = graph.compute("accumulate", shaders::accumulate_add);
  pass.over(colour, Accumulate{.pre_exposure = pre_exposure.read_by(pass),
                               .size = colour.size,
                               .colour = pass.read(colour),
                               .mean = pass.read(index > 0 ? mean.previous : Image{}),
                               .target = pass.write(mean.current),
                               .share = 1 / static_cast<float>(index + 1)});
  return mean.current;
}

/// The first number from `part` of `count` upwards that shares no factor with it, and so visits every stratum.
uint lattice_step(uint count, double part) {
  auto step = static_cast<uint>(std::lround(count * part));
  while (std::gcd(step, count) != 1) ++step;
  return step;
}

}  // namespace

vec2 sample_jitter(uint index, uint count) {
  // A lattice near the golden one, visited out of order so that neither axis follows the shutter's time.
  const uint column = index * lattice_step(count, std::numbers::sqrt2 - 1) % count;
  const uint row = column * lattice_step(count, std::numbers::phi - 1) % count;
  return (vec2(column, row) + 0.5F) / static_cast<float>(count) - 0.5F;
}

Image accumulate(Graph& graph, const Image& colour, const PreExposure& pre_exposure, uint index) {
  return add_to_mean(graph, colour, pre_exposure, graph.image_history("mean", Format::rgba32f, colour.size), index);
}

Image plain_radiance(Graph& graph, const Image& colour, const PreExposure& pre_exposure) {
  return add_to_mean(graph, colour, pre_exposure, {.current = graph.image(Format::rgba32f, colour.size)}, 0);
}

}  // namespace rushlight::passes
