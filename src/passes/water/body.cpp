#include "passes/water/body.hpp"

namespace rushlight::passes {
namespace {

/// From 0 to 1 across the water's rectangle.
dvec2 uv_of(const Water& water, dvec2 place) {
  return water.size ? (place - xz_of(water.centre)) / xz_of(*water.size) + 0.5 : dvec2(0.5);
}

}  // namespace

std::optional<double> WaterBody::level_at(dvec2 place) const {
  const dvec2 uv = uv_of(water, place);
  if (uv != glm::clamp(uv, 0.0, 1.0)) return std::nullopt;
  return water.level;
}

dvec2 WaterBody::flow_at(dvec2 place) const {
  if (!flows) return xz_of(water.flow);
  const dvec2 size(flows->size);
  const uvec2 texel(glm::clamp(uv_of(water, place) * size, dvec2(0), size - 1.0));
  const std::size_t index = 4 * (std::size_t{texel.y} * flows->size.x + texel.x);
  const dvec2 stored(flows->rgba[index], flows->rgba[index + 1]);
  return xz_of(water.flow) + water.flow_scale * (stored - 128.0) / 127.0;
}

WaterLevel WaterBody::level_from(dvec3 origin) const {
  return {.uv_scale = water.size ? 1.0 / xz_of(*water.size) : dvec2(0),
          .uv_offset = uv_of(water, xz_of(origin)),
          .level = static_cast<float>(water.level - origin.y)};
}

Box WaterBody::flooded(Box scene) const {
  if (scene.empty()) return scene;
  constexpr double margin = 100;
  for (const dvec2 corner : {xz_of(scene.min) - margin, xz_of(scene.max) + margin}) {
    const dvec2 reach = water.size ? xz_of(*water.size) / 2.0 : dvec2(std::numeric_limits<double>::infinity());
    const dvec2 place = glm::clamp(corner, xz_of(water.centre) - reach, xz_of(water.centre) + reach);
    scene.include(dvec3(place.x, water.level, place.y));
  }
  return scene;
}

}  // namespace rushlight::passes
