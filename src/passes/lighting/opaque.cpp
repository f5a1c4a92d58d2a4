#include "passes/lighting/opaque.hpp"

#include "passes/ssr/ssr.hpp"
#include "passes/subsurface/subsurface.hpp"
#include "shaders.hpp"

namespace rushlight::passes {
namespace {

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

}  // namespace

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
                       .finish_tiles = pass.read(gbuffer.finish_tiles.list),
                       .listed_tiles = pass.read(gbuffer.finish_tiles.listed),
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
  auto standard = graph.compute("lighting", shaders::lighting_opaque,
                                {0, lighting.features, lighting.probes.variant(), gbuffer.features != 0});
  standard.over(colour, parameters(standard, {}));
  if (gbuffer.features == 0) return colour;

  const Image skin_light = gbuffer.skin_tiles.list ? graph.image_like(colour) : Image{};
  auto finishes = graph.compute("lighting.finishes", shaders::lighting_opaque,
                                {gbuffer.features, lighting.features, lighting.probes.variant()});
  finishes.over(gbuffer.finish_tiles.list, parameters(finishes, skin_light));
  scatter_under_skin(graph, frame, gbuffer, pre_exposure, skin_light, colour);
  return colour;
}

}  // namespace rushlight::passes
