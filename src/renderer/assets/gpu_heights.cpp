#include "renderer/assets/gpu_heights.hpp"

#include "bake/slopes.hpp"

namespace rushlight::renderer {

GpuHeights::GpuHeights(gpu::Device& device, const scene::HeightField& field) {
  const scene::Samples& samples = field.samples();
  const bake::SlopeMips mips = bake::bake_slopes(field);
  std::vector<std::span<const std::byte>> levels;
  levels.reserve(mips.levels.size());
  for (const auto& level : mips.levels) levels.push_back(std::as_bytes(std::span(level)));

  gpu::Upload upload(device);
  values = upload.texture(gpu::Format::r32f, samples.size, std::array{std::as_bytes(std::span(samples.values))});
  slopes = upload.texture(gpu::Format::rg16f, samples.size, levels);
  slope_unit = mips.unit;
  upload.finish();
}

}  // namespace rushlight::renderer
