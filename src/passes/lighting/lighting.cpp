#include "passes/lighting/lighting.hpp"

#include <algorithm>
#include <cmath>

#include "passes/cells/cells.hpp"
#include "passes/ssr/ssr.hpp"
#include "passes/subsurface/subsurface.hpp"
#include "scene/settings.hpp"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

uint filter_bit(const Light& light) {
  const ShadowFilter filter = filter_of(light);
  if (filter == ShadowFilter::sharp) return 0;
  if (filter == ShadowFilter::variance) return lights_variance;
  return light.type == LightType::directional ? lights_soft_cascades : lights_soft_maps;
}

bool has_area(const LightData& light) {
  return light.radius != 0 || light.half_length != 0 || light.smoothness_bias != 0;
}

Image find_penumbras(Graph& graph, const Frame& frame, const GBuffer& gbuffer, const Lighting& lighting) {
  if (lighting.half_size_lights.empty()) return {};
  const Image shares = graph.image(Format::rgba32f, divide_up(gbuffer.depth.size, uvec2(2)));
  auto pass = graph.compute("lighting.penumbras", shaders::lighting_find_penumbras, {0, lights_soft});
  pass.over(shares, FindPenumbras{.camera = frame.camera,
                                  .shadows = lighting.shadows.read_by(pass),
                                  .lights = pass.read(graph.upload(lighting.half_size_lights)),
                                  .light_count = static_cast<uint>(lighting.half_size_lights.size()),
                                  .depth = pass.read(gbuffer.depth),
                                  .surface = pass.read(gbuffer.surface),
                                  .target = pass.write(shares)});
  return shares;
}

LightingData read_with_penumbras(Pass& pass, const Lighting& lighting, const Image& shares) {
  LightingData data = lighting.read_by(pass);
  data.penumbras = {.first_maps = uvec3(UINT32_MAX), .image = pass.read(shares), .size = shares.size};
  for (int i = 0; i < std::ssize(lighting.half_size_lights); ++i) {
    data.penumbras.first_maps[i] = lighting.half_size_lights[i].first_map;
  }
  return data;
}

LightData light_data(const Light& light, dvec3 origin, uvec2 maps) {
  const bool is_directional = light.type == LightType::directional;
  const bool is_point = light.type == LightType::point;
  LightData data{
      .position = to_glm(light.position) - origin,
      .inverse_range = static_cast<float>(1 / light.range),
      .intensity = glm::clamp(dvec3(to_glm(light.colour)) * light.intensity, -1e30, 1e30),
      .first_map = maps.x,
      .direction = is_point && light.length == 0 ? dvec3(0) : glm::normalize(to_glm(light.direction)),
      .map_count = maps.y,
      .cone_offset = 1,
      .radius = static_cast<float>(is_directional ? std::sin(glm::radians(light.angular_radius)) : light.radius),
      .half_length = static_cast<float>(is_point ? light.length / 2 : 0),
      .smoothness_bias = static_cast<float>(light.smoothness_bias),
      .shadow_filter = maps.y > 0 ? filter_bit(light) : 0};
  if (light.type == LightType::spot) {
    const double outer = glm::radians(light.outer_cone);
    const double scale = 1 / std::max(std::cos(glm::radians(light.inner_cone)) - std::cos(outer), 1e-5);
    data.cone_scale = static_cast<float>(scale);
    data.cone_offset = static_cast<float>(-std::cos(outer) * scale);
    data.outer_cone = dvec2(std::cos(outer), std::sin(outer));
  }
  return data;
}

}  // namespace

std::vector<KeyedLight> lights_in_view(std::span<const KeyedLight> lights, const Viewpoint& camera) {
  std::vector<KeyedLight> seen;
  std::ranges::copy_if(lights, std::back_inserter(seen), [&](const KeyedLight& each) {
    const Light& light = each.light;
    if (light.intensity == 0 || light.colour == Colour{}) return false;
    return light.type == LightType::directional || camera.sees(to_glm(light.position), light.range);
  });
  return seen;
}

std::vector<KeyedLight> allowed_by(const Settings& settings, std::vector<KeyedLight> lights) {
  const bool sizes = setting::area_lights_enabled(settings);
  const bool soft = setting::soft_shadows_enabled(settings);
  const bool variance = setting::variance_shadows_enabled(settings);
  for (auto& [key, light] : lights) {
    if (!sizes) light.radius = light.length = light.angular_radius = light.smoothness_bias = 0;
    if (!(filter_of(light) == ShadowFilter::variance ? variance : soft)) light.shadow_filter = ShadowFilter::sharp;
  }
  return lights;
}

LightingData Lighting::read_by(Pass& pass) const {
  return {.directional_lights = pass.read(directional_lights),
          .local_lights = pass.read(local_lights),
          .cells = pass.read(cells),
          .probes = probes.read_by(pass),
          .shadows = shadows.read_by(pass),
          .grid = grid,
          .environment = ambient.environment,
          .clouds = ambient.clouds.read_by(pass),
          .brdf_table = ambient.brdf_table,
          .directional_count = directional_count};
}

Lighting gather_lights(Graph& graph, const Frame& frame, std::span<const KeyedLight> lights, Shadows shadows,
                       const Ambient& ambient) {
  std::vector<LightData> directional;
  std::vector<LightData> local;
  std::vector<LightData> half_size;
  const std::size_t most_half_size = setting::soft_shadows_half_resolution(frame.settings) ? 3 : 0;
  uint features = 0;
  for (std::size_t i = 0; i < lights.size(); ++i) {
    const Light& light = lights[i].light;
    std::vector<LightData>& kind = light.type == LightType::directional ? directional : local;
    const LightData& data = kind.emplace_back(light_data(light, frame.viewpoint.eye, shadows.maps_of_light[i]));
    const bool is_half_size = (data.shadow_filter & lights_soft) != 0 && half_size.size() < most_half_size;
    if (is_half_size) half_size.push_back(data);
    features |= (has_area(data) ? lights_area : 0) | (is_half_size ? lights_half_size : data.shadow_filter);
  }
  const auto local_count = static_cast<uint>(local.size());
  Lighting lighting{.lights = {lights.begin(), lights.end()},
                    .directional_lights = graph.upload(directional),
                    .directional_count = static_cast<uint>(directional.size()),
                    .local_lights = graph.upload(local),
                    .local_count = local_count,
                    .grid = grid_for(frame, local_count),
                    .shadows = std::move(shadows),
                    .ambient = ambient,
                    .features = features,
                    .half_size_lights = std::move(half_size)};
  lighting.ambient.clouds = ambient.clouds.measured_from(frame.viewpoint.eye);
  if (local.empty()) return lighting;

  const CellGrid& grid = lighting.grid;
  lighting.cells = cell_words(graph, "lighting.cells", grid);
  auto pass = graph.compute("lighting.bin", shaders::lighting_bin);
  pass.dispatch(binning_groups(grid), BinLights{.camera = frame.camera,
                                                .grid = grid,
                                                .items = pass.read(lighting.local_lights),
                                                .cells = pass.write(lighting.cells),
                                                .item_count = local_count});
  return lighting;
}

Image shade_opaque(Graph& graph, const Frame& frame, const GBuffer& gbuffer, const Lighting& lighting,
                   const Occlusion& occlusion, const PreExposure& pre_exposure, const Hidden& hidden,
                   const Image& diffuse, const Image& reflection_fallback) {
  const VolumeLighting volume_light = gather_volume_light(graph, frame, lighting.probes, gbuffer);
  const Image penumbras = find_penumbras(graph, frame, gbuffer, lighting);
  const Image colour = gbuffer.emission;
  const auto parameters = [&](Pass& pass, const Image& skin_light) {
    return ShadeOpaque{.camera = frame.camera,
                       .lighting = read_with_penumbras(pass, lighting, penumbras),
                       .pre_exposure = pre_exposure.read_by(pass),
                       .hidden = hidden.read_by(pass),
                       .finish_tiles = pass.read(gbuffer.finish_tiles),
                       .occlusion = occlusion.read_by(pass),
                       .halo = occlusion.halo.read_by(pass),
                       .volume_light = volume_light.read_by(pass),
                       .depth = pass.read(gbuffer.depth),
                       .surface = pass.read(gbuffer.surface),
                       .finish = pass.read(gbuffer.finish),
                       .emission = pass.read(colour),
                       .skin_light = pass.write(skin_light),
                       .colour = pass.write(colour),
                       .diffuse = pass.write(diffuse),
                       .fallback = pass.write(reflection_fallback),
                       .untraced_roughness = untraced_roughness(frame.settings)};
  };
  auto standard =
      graph.compute("lighting", shaders::lighting_opaque, {0, lighting.features, lighting.probes.variant()});
  standard.over(colour, parameters(standard, {}));
  if (gbuffer.features == 0) return colour;

  const Image skin_light = gbuffer.skin_tiles ? graph.image_like(colour) : Image{};
  auto finishes = graph.compute("lighting.finishes", shaders::lighting_opaque,
                                {gbuffer.features, lighting.features, lighting.probes.variant()});
  finishes.over(gbuffer.finish_tiles, parameters(finishes, skin_light));
  scatter_under_skin(graph, frame, gbuffer, pre_exposure, skin_light, colour);
  return colour;
}

}  // namespace rushlight::passes
