#include "kit/materials.hpp"
#include "kit/noise.hpp"
#include "kit/random.hpp"
#include "kit/textures.hpp"
#include "pictures/patterns.hpp"
#include "pictures/pictures.hpp"

namespace rushlight::pictures {

using namespace kit;
using glm::mix, glm::smoothstep;

namespace {

/// Hewn, pitted and spalling, with a crust of soot and salts.
Texel limestone_at(vec2 uv) {
  const vec2 bent = warped(uv, 0.012F, 9, 1);
  const float strata = tiling_noise(bent, 5, 6, 3, 0.6F);
  const float spalled = smoothstep(0.12F, 0.2F, strata);
  const float grain = tiling_noise(uv, 70, 3, 4, 0.8F);
  const float blotches = tiling_noise(uv, 7, 6, 5, 0.78F);
  const float hewn = tiling_cells(bent, 30, 11).nearest;
  const Cell pore = tiling_cells(bent, 85, 6);
  const float pit = smoothstep(0.36F, 0.1F, pore.nearest) * smoothstep(0.8F, 1.1F, pore.identity + blotches / 2);
  const float crack = cracks(bent, 4, 0.014F, 7) * smoothstep(0.05F, 0.4F, tiling_noise(uv, 3, 2, 8));
  const float salts = smoothstep(0.55F, 0.75F, tiling_noise(uv, 11, 5, 9, 0.85F));
  const float crust = smoothstep(-0.15F, 0.55F, tiling_noise(uv, 4, 6, 10, 0.8F)) * (1 - 0.7F * spalled);

  vec3 colour = mix(vec3(0.29F, 0.28F, 0.26F), vec3(0.46F, 0.43F, 0.37F), 0.45F + 0.6F * blotches + 0.15F * spalled);
  colour = mix(colour * (1 + 0.2F * grain) * (1 - 0.66F * crust), vec3(0.55F, 0.56F, 0.5F), 0.55F * salts);
  const float face = 0.0045F * hewn * hewn + 0.0022F * blotches + 0.0004F * grain;
  const float broken = -0.002F * terraced(strata * 4, 0.3F) + 0.004F * blotches + 0.0008F * grain - 0.001F;
  return {.height = mix(face, broken, spalled) - 0.003F * pit - 0.005F * crack,
          .colour = colour * (1 - 0.5F * crack),
          .roughness = mix(0.86F, 0.42F, crust)};
}

/// Cleft and foot-worn. Water lies in its low places.
Texel slate_at(vec2 uv) {
  const vec2 bent = warped(uv, 0.01F, 8, 41);
  const float bed = tiling_noise(bent, 4, 6, 43, 0.52F);
  const float grain = tiling_noise(uv, 64, 3, 44, 0.8F);
  const float blotches = tiling_noise(uv, 8, 6, 45, 0.78F);
  const float crack = cracks(bent, 5, 0.012F, 47) * smoothstep(0.0F, 0.4F, tiling_noise(uv, 3, 2, 48));
  const Cell pore = tiling_cells(bent, 60, 46);
  const float pit = smoothstep(0.3F, 0.1F, pore.nearest) * smoothstep(0.85F, 1.1F, pore.identity + blotches / 2);
  const float wet = smoothstep(0.35F, -0.3F, bed + 0.5F * blotches);
  const vec3 colour = mix(vec3(0.17F, 0.175F, 0.175F), vec3(0.31F, 0.29F, 0.25F), 0.5F + 0.7F * blotches);
  const float roughening = (0.0011F * blotches + 0.00035F * grain) * (1 - 0.6F * wet);
  return {.height = 0.0016F * terraced(bed * 4, 0.22F) + 0.003F * bed + roughening - 0.002F * pit - 0.004F * crack,
          .colour = colour * (1 + 0.2F * grain) * (1 - 0.35F * wet) * (1 - 0.6F * crack),
          .roughness = mix(0.62F, 0.24F, wet) + 0.08F * grain + 0.4F * crack};
}

Texel marble_at(vec2 uv) {
  const vec2 bent = warped(uv, 0.03F, 4, 51);
  const float clouds = tiling_noise(bent, 5, 6, 53, 0.75F);
  const float grain = tiling_noise(uv, 60, 2, 54, 0.8F);
  const float vein = cracks(bent, 3, 0.018F, 55) * smoothstep(-0.2F, 0.4F, clouds);
  const float eaten = smoothstep(0.25F, 0.6F, tiling_noise(uv, 7, 5, 56, 0.85F));
  const vec3 colour = mix(vec3(0.48F, 0.47F, 0.43F), vec3(0.7F, 0.68F, 0.63F), 0.55F + 0.6F * clouds);
  return {.height = 0.0004F * clouds + (0.0001F + 0.0003F * eaten) * grain - 0.0005F * eaten - 0.001F * vein,
          .colour = colour * (1 - 0.28F * eaten) * (1 - 0.4F * vein),
          .roughness = mix(0.52F, 0.85F, eaten)};
}

/// Damp soil with grit and moss.
Texel earth_at(vec2 uv) {
  const float clods = tiling_noise(uv, 12, 5, 21, 0.65F);
  const float fibres = tiling_noise(uv, 96, 2, 22, 0.9F);
  const float moss = smoothstep(0.1F, 0.5F, tiling_noise(uv, 4, 6, 23, 0.7F));
  const Cell cell = tiling_cells(uv + 0.004F * clods, 56, 24);
  const float pebble = smoothstep(0.42F, 0.2F, cell.nearest) * glm::step(0.8F + 0.2F * moss, cell.identity);
  const vec3 ground = mix(vec3(0.058F, 0.05F, 0.04F), vec3(0.04F, 0.055F, 0.026F), moss);
  return {.height = 0.007F * clods + 0.0016F * fibres * (0.4F + moss) + 0.007F * pebble,
          .colour = mix(ground * (1 + 0.3F * clods + 0.3F * fibres), vec3(0.085F, 0.083F, 0.078F), pebble),
          .roughness = 0.75F + 0.25F * moss + 0.3F * clods - 0.25F * pebble};
}

/// How deep in a molten fissure a point of the basalt is, from 0 to 1.
float fissure_at(vec2 uv) {
  const vec2 bent = warped(uv, 0.02F, 6, 61);
  const float heat = smoothstep(-0.3F, 0.7F, tiling_noise(uv, 3, 3, 63));
  return glm::max(cracks(bent, 6, 0.09F, 64), 0.6F * heat * cracks(bent, 17, 0.12F, 65)) * heat;
}

Texel basalt_at(vec2 uv) {
  const float lumps = tiling_noise(uv, 12, 5, 66, 0.62F);
  return {.height = 0.014F * lumps - 0.03F * fissure_at(uv),
          .colour = vec3(0.06F, 0.05F, 0.048F) * (1 + 0.5F * lumps),
          .roughness = 0.55F};
}

/// Hammered and rusting.
Texel iron_at(vec2 uv) {
  const float dent = tiling_cells(uv, 16, 31).nearest;
  const float scale = tiling_noise(uv, 5, 6, 32, 0.8F);
  const float rust = smoothstep(-0.1F, 0.7F, scale);
  return {.height = 0.0012F * dent * dent + 0.0006F * rust * scale,
          .colour = mix(vec3(0.19F, 0.185F, 0.18F) * (1 - 0.4F * scale), vec3(0.11F, 0.05F, 0.025F), rust),
          .roughness = mix(0.42F, 0.9F, rust) + 0.1F * scale,
          .metallic = 1 - rust};
}

/// A coarse, felted plain weave, undyed.
Texel wool_at(vec2 uv) {
  constexpr float threads = 80;
  const vec2 wave = glm::sin(warped(uv, 0.003F, 10, 71) * threads * pi);
  const float slubs = tiling_noise({uv.x, uv.y * 4}, 16, 3, 73, 0.8F);
  const float felt = tiling_noise(uv, 5, 5, 74, 0.7F);
  return {.height = 0.0003F * wave.x * wave.y + 0.0003F * slubs + 0.0012F * felt,
          .colour = vec3(0.6F) * (1 + 0.18F * slubs + 0.25F * felt),
          .roughness = 0.92F};
}

Texel hide_at(vec2 uv) {
  const float creases = smoothstep(0.14F, 0.0F, glm::abs(tiling_noise({uv.x, uv.y * 2}, 4, 3, 81)));
  const float scuffs = tiling_noise(uv, 4, 6, 82, 0.78F);
  return {.height = -0.0002F * cracks(uv, 56, 0.3F, 83) - 0.0003F * creases + 0.0005F * scuffs,
          .colour = vec3(0.55F) * (1 + 0.5F * scuffs),
          .roughness = 0.58F + 0.2F * scuffs};
}

/// Rippled by meltwater, with patches of rime.
Texel ice_at(vec2 uv) {
  const float rime = smoothstep(0.2F, 0.8F, tiling_noise(uv, 4, 5, 91, 0.75F));
  const float crack = cracks(warped(uv, 0.01F, 5, 92), 5, 0.03F, 94);
  return {.height = 0.003F * tiling_noise(uv, 9, 3, 95, 0.45F) - 0.0006F * crack,
          .colour = mix(vec3(0.8F, 0.91F, 0.97F), vec3(0.95F), rime),
          .roughness = 0.08F + 0.3F * glm::max(rime, crack)};
}

/// Furrowed along V into long plates, with lichen on them.
Texel bark_at(vec2 uv) {
  const vec2 bent = warped(uv, 0.012F, 6, 101);
  const float plate = smoothstep(0.0F, 0.45F, glm::abs(tiling_noise(bent, {16, 3}, 3, 103)));
  const float flakes = tiling_noise(uv, 24, 4, 104, 0.75F);
  const float lichen = smoothstep(0.2F, 0.7F, tiling_noise(uv, 3, 5, 105, 0.8F)) * plate;
  const vec3 colour = mix(vec3(0.06F, 0.048F, 0.038F), vec3(0.19F, 0.16F, 0.125F), plate) * (1 + 0.4F * flakes);
  return {.height = 0.012F * plate + 0.003F * flakes,
          .colour = mix(colour, vec3(0.19F, 0.21F, 0.16F), lichen),
          .roughness = 0.9F};
}

/// Grey with weather, and split along V.
Texel timber_at(vec2 uv) {
  const vec2 bent = warped(uv, 0.006F, 4, 111);
  const float rings = tiling_noise(bent, {39, 3}, 3, 113, 0.8F);
  const float split = smoothstep(0.07F, 0.0F, glm::abs(tiling_noise(bent, {14, 1}, 2, 114) - 0.3F));
  const float rot = smoothstep(-0.2F, 0.7F, tiling_noise(uv, 4, 5, 115, 0.75F));
  const vec3 colour = mix(vec3(0.25F, 0.21F, 0.165F), vec3(0.1F, 0.095F, 0.07F), rot);
  return {.height = 0.0014F * rings - 0.003F * split,
          .colour = colour * (1 + 0.45F * rings) * (1 - 0.6F * split),
          .roughness = 0.8F};
}

}  // namespace

void save_surfaces(const std::filesystem::path& folder) {
  save_texture_set(sets::limestone, 1024, limestone_at, folder);
  save_texture_set(sets::slate, 1024, slate_at, folder);
  save_texture_set(sets::marble, 512, marble_at, folder);
  save_texture_set(sets::earth, 512, earth_at, folder);
  save_texture_set(sets::basalt, 256, basalt_at, folder);
  save_texture_set(sets::iron, 256, iron_at, folder);
  save_texture_set(sets::wool, 256, wool_at, folder);
  save_texture_set(sets::hide, 256, hide_at, folder);
  save_texture_set(sets::ice, 256, ice_at, folder);
  save_texture_set(sets::bark, 512, bark_at, folder);
  save_texture_set(sets::timber, 512, timber_at, folder);
  const auto molten = [](vec2 uv) {
    return vec4(vec3(1, 0.2F, 0.02F) * glm::pow(vec3(fissure_at(uv)), vec3(3, 6, 8)), 1);
  };
  save_picture(ivec2(256), molten, folder / "basalt_glow.png");
}

}  // namespace rushlight::pictures
