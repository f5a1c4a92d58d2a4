#include "kit/textures.hpp"

#include <png.h>

#include <algorithm>
#include <format>

#include "base/fail.hpp"
#include "base/files.hpp"
#include "base/parallel.hpp"

namespace rushlight::kit {

namespace {

vec3 srgb_from_linear(vec3 linear) {
  const vec3 colour = glm::clamp(linear, 0.0F, 1.0F);
  const vec3 curve = 1.055F * glm::pow(colour, vec3(1 / 2.4F)) - 0.055F;
  return glm::mix(curve, colour * 12.92F, glm::lessThan(colour, vec3(0.0031308F)));
}

template <class Value>
std::vector<Value> sampled(ivec2 size, const std::function<Value(ivec2)>& value_at) {
  std::vector<Value> values(static_cast<std::size_t>(size.x) * size.y);
  parallel_for(size.y, [&](std::size_t y) {
    for (int x = 0; x < size.x; ++x) values[y * size.x + x] = value_at({x, y});
  });
  return values;
}

void write_png(ivec2 size, png_uint_32 format, const void* channels, const std::filesystem::path& path) {
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(size.x),
                  .height = static_cast<png_uint_32>(size.y),
                  .format = format,
                  .flags = PNG_IMAGE_FLAG_FAST};
  png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::vector<std::byte> file(length);
  if (png_image_write_to_memory(&image, file.data(), &length, 0, channels, 0, nullptr) == 0) {
    fail("{}: cannot be written: {}", path.string(), static_cast<const char*>(image.message));
  }
  replace_file(path, std::span(file).first(length));
}

/// Alpha is left out if it is 1 everywhere.
void save_png(ivec2 size, const std::function<vec4(ivec2)>& stored_at, const std::filesystem::path& path) {
  const std::vector<vec4> pixels = sampled(size, stored_at);
  const bool opaque = std::ranges::all_of(pixels, [](vec4 pixel) { return pixel.a >= 1; });
  std::vector<std::uint8_t> channels;
  for (const vec4 pixel : pixels) {
    const glm::vec<4, std::uint8_t> bytes(glm::clamp(pixel, 0.0F, 1.0F) * 255.0F + 0.5F);
    for (int channel = 0; channel < (opaque ? 3 : 4); ++channel) channels.push_back(bytes[channel]);
  }
  write_png(size, opaque ? PNG_FORMAT_RGB : PNG_FORMAT_RGBA, channels.data(), path);
}

std::vector<Texel> texels_of(const Surface& surface, int side) {
  return sampled<Texel>(ivec2(side), [&](ivec2 at) { return surface((vec2(at) + 0.5F) / static_cast<float>(side)); });
}

void save_texels(const TextureSet& set, int side, const std::vector<Texel>& texels,
                 const std::filesystem::path& folder) {
  const auto texel = [&](ivec2 at) -> const Texel& {
    return texels[(at.y + side) % side * side + (at.x + side) % side];
  };
  const float texel_metres = set.metres / static_cast<float>(side);
  const auto rise = [&](ivec2 at, ivec2 step) { return (texel(at + step).height - texel(at).height) / texel_metres; };
  // Positive in hollows and negative on edges, at two scales.
  const auto hollows = sampled<float>(ivec2(side), [&](ivec2 at) {
    float sum = 0;
    for (const ivec2 step : {ivec2(1, 0), ivec2(-1, 0), ivec2(0, 1), ivec2(0, -1)}) {
      sum += rise(at, step * 2) / 8 + rise(at, step * 7) / 20;
    }
    return glm::clamp(sum, -0.6F, 1.0F);
  });
  const auto hollow = [&](ivec2 at) { return hollows[at.y * side + at.x]; };

  const auto save = [&](const char* suffix, const std::function<vec4(ivec2)>& stored_at) {
    save_png(ivec2(side), stored_at, folder / std::format("{}_{}.png", set.name, suffix));
  };
  save("colour",
       [&](ivec2 at) { return vec4(srgb_from_linear(texel(at).colour * (1 - 0.6F * hollow(at))), texel(at).alpha); });
  save("orm", [&](ivec2 at) { return vec4(1 - 0.7F * hollow(at), texel(at).roughness, texel(at).metallic, 1); });
  save("normal", [&](ivec2 at) {
    // Green points to the top of the picture.
    const vec3 normal(rise(at, {-1, 0}) - rise(at, {1, 0}), rise(at, {0, 1}) - rise(at, {0, -1}), 2);
    return vec4(glm::normalize(normal) / 2.0F + 0.5F, 1);
  });
}

}  // namespace

void save_texture_set(const TextureSet& set, int side, const Surface& surface, const std::filesystem::path& folder) {
  save_texels(set, side, texels_of(surface, side), folder);
}

void save_ground_set(const TextureSet& set, int side, const Surface& surface, const std::filesystem::path& folder) {
  const std::vector<Texel> texels = texels_of(surface, side);
  save_texels(set, side, texels, folder);
  const auto [low, high] = std::ranges::minmax(texels, {}, &Texel::height);
  std::vector<std::uint8_t> greys;
  greys.reserve(texels.size());
  for (const Texel& texel : texels) {
    greys.push_back(static_cast<std::uint8_t>(255 * (texel.height - low.height) / (high.height - low.height)));
  }
  write_png(ivec2(side), PNG_FORMAT_GRAY, greys.data(), folder / std::format("{}_height.png", set.name));
}

void save_map(int side, const std::function<vec4(vec2 uv)>& value_at, const std::filesystem::path& path) {
  save_png(ivec2(side), [&](ivec2 at) { return value_at((vec2(at) + 0.5F) / static_cast<float>(side)); }, path);
}

void save_heights(const Field& heights, float lowest, float highest, const std::filesystem::path& path) {
  const ivec2 size(heights.side());
  const auto greys = sampled<std::uint16_t>(size, [&](ivec2 at) {
    const float share = glm::clamp((heights[at] - lowest) / (highest - lowest), 0.0F, 1.0F);
    return static_cast<std::uint16_t>(glm::round(share * 65535));
  });
  write_png(size, PNG_FORMAT_LINEAR_Y, greys.data(), path);
}

void save_picture(ivec2 size, const std::function<vec4(vec2 uv)>& colour_at, const std::filesystem::path& path) {
  const auto stored_at = [&](ivec2 at) {
    const vec4 colour = colour_at((vec2(at) + 0.5F) / vec2(size));
    return vec4(srgb_from_linear(colour), colour.a);
  };
  save_png(size, stored_at, path);
}

}  // namespace rushlight::kit
