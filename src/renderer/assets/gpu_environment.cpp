#include "renderer/assets/gpu_environment.hpp"

#include <algorithm>
#include <cmath>

#include "bake/environment.hpp"
#include "renderer/assets/gpu_material.hpp"

namespace rushlight::renderer {
namespace {

/// What the brightest texel is scaled to. It leaves 2^29 of range below it before the shared exponent loses digits.
constexpr float brightest_stored = 32000;

/// Three 9-bit mantissas that share a 5-bit exponent, as in Vulkan's E5B9G9R9.
uint pack_shared_exponent(vec3 colour) {
  constexpr int mantissa_bits = 9;
  constexpr int bias = 15;
  int exponent = 0;
  // The factor makes room for a mantissa that would round up to 512.
  std::frexp(std::max({colour.r, colour.g, colour.b, 1e-10F}) * (1 + 1.0F / 512), &exponent);
  exponent = std::max(exponent, -bias);
  const uvec3 mantissas(colour * std::ldexp(1.0F, mantissa_bits - exponent) + 0.5F);
  return mantissas.r | mantissas.g << 9 | mantissas.b << 18 | static_cast<uint>(exponent + bias) << 27;
}

bake::RadianceMap radiance_map_of(const LinearPicture& panorama) {
  bake::RadianceMap map{.size = to_glm(panorama.size)};
  map.texels.reserve(panorama.rgba.size() / 4);
  for (std::size_t i = 0; i < panorama.rgba.size(); i += 4) {
    map.texels.emplace_back(panorama.rgba[i], panorama.rgba[i + 1], panorama.rgba[i + 2]);
  }
  return map;
}

std::unique_ptr<gpu::Texture> upload_maps(gpu::Upload& upload, std::span<const bake::RadianceMap> maps, float unit) {
  std::vector<std::vector<uint>> packed(maps.size());
  std::vector<std::span<const std::byte>> mips;
  for (std::size_t mip = 0; mip < maps.size(); ++mip) {
    for (const vec3& texel : maps[mip].texels) packed[mip].push_back(pack_shared_exponent(texel / unit));
    mips.push_back(std::as_bytes(std::span(packed[mip])));
  }
  return upload.texture(gpu::Format::rgb9e5, maps.front().size, mips);
}

}  // namespace

GpuEnvironment::GpuEnvironment(gpu::Device& device, const LinearPicture& panorama) {
  const bake::RadianceMap background = radiance_map_of(panorama);
  float brightest = 1e-20F;
  for (const vec3& texel : background.texels) brightest = std::max({brightest, texel.r, texel.g, texel.b});
  const float unit = brightest / brightest_stored;

  gpu::Upload upload(device);
  const auto add = [&](std::span<const bake::RadianceMap> mips) {
    textures.push_back(upload_maps(upload, mips, unit));
    return handle_of(device, *textures.back(), {.wrap_u = gpu::Wrap::repeat});
  };
  const bake::BakedEnvironment baked = bake::bake_environment(panorama);
  data = {.scale = vec3(unit),
          .panorama = add({&background, 1}),
          .reflections = add(baked.reflections),
          .irradiance = add({&baked.irradiance, 1})};
  upload.finish();
}

}  // namespace rushlight::renderer
