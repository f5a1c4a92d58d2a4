#include "kit/textures.hpp"

#include "base/parallel.hpp"
#include "kit/noise.hpp"
#include "kit/shapes.hpp"

namespace rushlight::kit {

namespace {

vec3 srgb_from_linear(vec3 linear) {
  const vec3 colour = glm::clamp(linear, 0.0F, 1.0F);
  const vec3 curve = 1.055F * glm::pow(colour, vec3(1 / 2.4F)) - 0.055F;
  return glm::mix(curve, colour * 12.92F, glm::lessThan(colour, vec3(0.0031308F)));
}

void put(Picture& picture, vec3 stored) {
  const glm::vec<3, std::uint8_t> bytes(glm::round(glm::clamp(stored, 0.0F, 1.0F) * 255.0F));
  picture.rgba.insert(picture.rgba.end(), {bytes.r, bytes.g, bytes.b, 255});
}

Texel stone_at(vec2 uv) {
  const vec2 warped = uv + 0.02F * vec2(tiling_noise(uv, 7, 4, 1), tiling_noise(uv, 7, 4, 2));
  const float strata = tiling_noise(warped, 4, 5, 3);
  const float flakes = glm::smoothstep(0.0F, 0.09F, strata) + glm::smoothstep(0.5F, 0.58F, strata) -
                       glm::smoothstep(-0.45F, -0.53F, strata);
  const float grain = tiling_noise(uv, 40, 3, 4, 0.8F);
  const float blotches = tiling_noise(uv, 5, 6, 5, 0.75F);
  const Cell pore = tiling_cells(warped, 44, 6);
  const float pit =
      glm::smoothstep(0.32F, 0.08F, pore.nearest) * glm::smoothstep(0.75F, 1.0F, pore.identity + blotches / 3);
  const Cell plate = tiling_cells(warped, 4, 7);
  const float crack = glm::smoothstep(0.022F, 0.0F, plate.second - plate.nearest) *
                      glm::smoothstep(0.0F, 0.4F, tiling_noise(uv, 3, 2, 8));
  const float lichen = glm::smoothstep(0.65F, 0.85F, tiling_noise(uv, 9, 5, 9, 0.8F));
  const float damp = glm::smoothstep(-0.2F, 0.6F, tiling_noise(uv, 3, 4, 10) - 0.2F * flakes);

  vec3 colour = glm::mix(vec3(0.24F, 0.24F, 0.23F), vec3(0.46F, 0.44F, 0.38F), 0.5F + 0.75F * blotches);
  colour = glm::mix(colour * (1 + 0.16F * grain + 0.06F * flakes), vec3(0.5F, 0.52F, 0.42F), 0.6F * lichen);
  return {.height = 0.004F * flakes + 0.004F * blotches + 0.0009F * grain - 0.005F * pit - 0.006F * crack,
          .colour = colour * (1 - 0.25F * damp) * (1 - 0.5F * crack),
          .roughness = glm::mix(0.88F, 0.5F, damp) + 0.08F * grain};
}

Texel earth_at(vec2 uv) {
  const float clods = tiling_noise(uv, 10, 5, 21, 0.65F);
  const float fibres = tiling_noise(uv, 96, 2, 22, 0.9F);
  const float moss = glm::smoothstep(-0.1F, 0.5F, tiling_noise(uv, 4, 6, 23, 0.7F));
  const Cell cell = tiling_cells(uv + 0.004F * clods, 38, 24);
  const float pebble = glm::smoothstep(0.42F, 0.2F, cell.nearest) * glm::step(0.72F + 0.25F * moss, cell.identity);
  const vec3 ground = glm::mix(vec3(0.105F, 0.082F, 0.06F), vec3(0.075F, 0.1F, 0.045F), moss);
  return {.height = 0.016F * clods + 0.003F * fibres * moss + 0.018F * pebble,
          .colour = glm::mix(ground * (1 + 0.3F * clods + 0.3F * fibres), vec3(0.14F, 0.135F, 0.12F), pebble),
          .roughness = 0.95F - 0.25F * pebble};
}

Texel iron_at(vec2 uv) {
  const float dent = tiling_cells(uv, 14, 31).nearest;
  const float scale = tiling_noise(uv, 5, 5, 32, 0.75F);
  const float rust = glm::smoothstep(0.1F, 0.6F, scale);
  return {.height = 0.002F * dent * dent + 0.0005F * rust * scale,
          .colour = glm::mix(vec3(0.24F, 0.22F, 0.21F), vec3(0.13F, 0.055F, 0.025F), rust),
          .roughness = glm::mix(0.42F, 0.9F, rust),
          .metallic = 1 - rust};
}

}  // namespace

TextureSet texture_set(int side, float metres, const std::function<Texel(vec2 uv)>& surface) {
  const auto count = static_cast<std::size_t>(side);
  std::vector<Texel> texels(count * count);
  parallel_for(count, [&](std::size_t y) {
    for (std::size_t x = 0; x < count; ++x) {
      texels[y * count + x] = surface((vec2(x, y) + 0.5F) / static_cast<float>(side));
    }
  });

  const Picture blank{.size = {.width = side, .height = side}};
  TextureSet set{.metres = metres, .colour = blank, .normal = blank, .occlusion_roughness_metallic = blank};
  const float texel_metres = metres / static_cast<float>(side);
  for (std::size_t i = 0; i < texels.size(); ++i) {
    const Texel& texel = texels[i];
    const auto rise = [&](int right, int down) {
      const std::size_t neighbour = (i / count + count + down) % count * count + (i + count + right) % count;
      return (texels[neighbour].height - texel.height) / texel_metres;
    };
    // Green points to the top of the picture.
    const vec3 normal = glm::normalize(vec3(rise(-1, 0) - rise(1, 0), rise(0, 1) - rise(0, -1), 2));
    const float hollow = glm::clamp((rise(3, 0) + rise(-3, 0) + rise(0, 3) + rise(0, -3)) / 6, -0.5F, 1.0F);
    put(set.colour, srgb_from_linear(texel.colour * (1 - 0.5F * hollow)));
    put(set.normal, normal / 2.0F + 0.5F);
    put(set.occlusion_roughness_metallic, {1 - 0.7F * hollow, texel.roughness, texel.metallic});
  }
  return set;
}

Picture gradient(const std::vector<vec3>& colours) {
  constexpr int rows = 128;
  Picture picture{.size = {.width = 1, .height = rows}};
  for (int row = 0; row < rows; ++row) {
    put(picture, srgb_from_linear(along(colours, static_cast<float>(row) / (rows - 1))));
  }
  return picture;
}

TextureSet weathered_stone() {
  return texture_set(512, 2.4F, stone_at);
}

TextureSet mossy_earth() {
  return texture_set(512, 4, earth_at);
}

TextureSet old_iron() {
  return texture_set(128, 0.6F, iron_at);
}

}  // namespace rushlight::kit
