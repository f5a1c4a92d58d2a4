#include "renderer/stage/stage_water.hpp"

#include <glm/packing.hpp>

#include "bake/water_patterns.hpp"
#include "renderer/assets/gpu_material.hpp"

namespace rushlight::renderer {
namespace {

std::unique_ptr<gpu::Texture> upload_pattern(gpu::Device& device, const std::vector<std::vector<vec4>>& mips) {
  std::vector<std::vector<uvec2>> halves(mips.size());
  std::vector<std::span<const std::byte>> bytes;
  for (std::size_t mip = 0; mip < mips.size(); ++mip) {
    for (const vec4& texel : mips[mip]) {
      halves[mip].emplace_back(glm::packHalf2x16({texel.x, texel.y}), glm::packHalf2x16({texel.z, texel.w}));
    }
    bytes.push_back(std::as_bytes(std::span(halves[mip])));
  }
  gpu::Upload upload(device);
  auto texture = upload.texture(gpu::Format::rgba16f, uvec2(bake::water_pattern_side), bytes);
  upload.finish();
  return texture;
}

}  // namespace

void StageWater::set(Context& context, passes::WaterBody body) {
  if (body.levels) body.level_map = handle_of(context.device(), *context.upload(body.levels).values);
  if (body.flows) body.flow_map = handle_of(context.device(), context.upload(body.flows, {}));
  body_ = std::move(body);
}

passes::WaterScene StageWater::for_frame(gpu::Device& device, const Weather& weather) {
  if (!noise_ && (body_ || weather.wetness > 0)) noise_ = upload_pattern(device, bake::noise_pattern());
  if (!wave_pattern_ && body_) wave_pattern_ = upload_pattern(device, {bake::wave_pattern()});
  const auto tiled = [&](const std::unique_ptr<gpu::Texture>& pattern) {
    if (!pattern) return graph::Texture{};
    return handle_of(device, *pattern, {.wrap_u = gpu::Wrap::repeat, .wrap_v = gpu::Wrap::repeat});
  };
  return {.body = body(), .stamps = &stamps_, .noise = tiled(noise_), .wave_pattern = tiled(wave_pattern_)};
}

}  // namespace rushlight::renderer
