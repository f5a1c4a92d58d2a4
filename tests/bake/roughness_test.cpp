#include "bake/roughness.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "bake/shapes.hpp"
#include "bake/texture_plan.hpp"
#include "support/painting.hpp"

namespace rushlight::test {
namespace {

using enum scene::Slot;

scene::Image filled(uvec2 size, ivec4 colour) {
  return painted(size, [&](uint, uint) { return colour; });
}

/// Columns that lean left and right by turns, where x is below `until`.
scene::Image ridges(uvec2 size, uint until = 99) {
  return painted(size, [&](uint x, uint) {
    return x < until ? ivec4(x % 2 == 0 ? 90 : 165, 128, 249, 255) : ivec4(128, 128, 255, 255);
  });
}

/// What two of those columns make of a roughness: their mean normal is as long as the cosine of their lean.
int across_ridges(double roughness, double normal_scale = 1) {
  const double cosine = std::cos(std::atan(normal_scale * 37.5 / 121.5));
  return bake::roughness_of_length(bake::normal_length_of(roughness) * cosine);
}

TEST(Roughness, ALengthIsTheMeanOfGgxsNormals) {
  for (const double roughness : {0.2, 0.5, 0.8, 0.999, 1.0}) {
    const double alpha_squared = std::pow(roughness, 4);
    constexpr int steps = 20000;
    constexpr double step = std::numbers::pi / 2 / steps;
    double mean_cosine = 0;
    for (int i = 0; i < steps; ++i) {
      const double cosine = std::cos((i + 0.5) * step);
      const double density = alpha_squared / std::pow(cosine * cosine * (alpha_squared - 1) + 1, 2);
      mean_cosine += 2 * density * cosine * cosine * std::sin((i + 0.5) * step) * step;
    }
    EXPECT_NEAR(bake::normal_length_of(roughness), mean_cosine, 1e-5) << roughness;
  }
}

TEST(Roughness, TheTableRoundTrips) {
  for (int byte = 0; byte < 256; ++byte)
    EXPECT_EQ(bake::roughness_of_length(bake::normal_length_of(byte / 255.0)), byte);
  EXPECT_EQ(bake::roughness_of_length(1.001), 0);
  EXPECT_EQ(bake::roughness_of_length(0), 255);
}

TEST(Roughness, AFlatMapKeepsIt) {
  const scene::Image leaning = filled({7, 6}, {90, 140, 240, 255});
  for (int byte = 0; byte < 256; ++byte) {
    const scene::Image map = filled({5, 9}, {10, byte, 30, 40});
    for (const scene::Image& mip : bake::bake_roughness(leaning, &map, {.normal_scale = 3}).mips) {
      ASSERT_EQ(mip.rgba, filled(mip.size, {10, byte, 30, 40}).rgba);
    }
    const float factor = static_cast<float>(byte) / 255;
    ASSERT_EQ(bake::bake_roughness(leaning, nullptr, {.factor = factor}).mips.back().rgba.at(0), byte);
  }
}

TEST(Roughness, GrowsOnlyWhereBumpsAreLost) {
  for (const uvec2 size : {uvec2(1), uvec2(8, 2), uvec2(3, 2)}) {
    const scene::Image map = filled(size, {10, 102, 30, 40});
    const std::vector<scene::Image> mips = bake::bake_roughness(ridges({8, 2}, 4), &map, {.factor = 0.5F}).mips;
    EXPECT_EQ(mips[0].rgba, filled({8, 2}, {10, 51, 30, 40}).rgba);
    EXPECT_EQ(texel(mips[1], 0, 0), ivec4(10, across_ridges(0.2), 30, 40));
    EXPECT_EQ(texel(mips[1], 3, 0).g, 51);
  }
  EXPECT_GT(across_ridges(0.2), 100);
}

TEST(Roughness, FollowsTheNormalScale) {
  for (const float scale : {0.0F, 0.25F, -2.0F}) {
    const bake::BakedTexture texture =
        bake::bake_roughness(ridges({2, 2}), nullptr, {.normal_scale = scale, .factor = 0.2F});
    EXPECT_EQ(texture.mips[1].rgba.at(0), across_ridges(0.2, scale));
  }
}

TEST(Roughness, MapsThatDoNotLieOnEachOtherAreWidenedEvenly) {
  const scene::Image map = filled({16, 16}, {0, 51, 0, 0});
  // The normal map repeats twice at a quarter of the size, so its texels merge one level later.
  const std::vector<scene::Image> mips = bake::bake_roughness(ridges({4, 4}), &map, {.unaligned_repeats = 2}).mips;
  EXPECT_EQ(mips[1].rgba, filled({8, 8}, {0, 51, 0, 0}).rgba);
  EXPECT_EQ(mips[2].rgba, filled({4, 4}, {0, across_ridges(0.2), 0, 0}).rgba);
}

class MaterialRoughness : public testing::Test {
 protected:
  MaterialRoughness() {
    material.roughness = 0.2F;
    material.texture(normal) = {.image = 0, .uv_set = 1};
  }

  void bake_it() { result = bake::bake_model({.materials = {material, material}, .images = images}); }
  [[nodiscard]] const scene::Material& after() const { return result.model.materials[1]; }
  [[nodiscard]] const scene::Image& last_mip(scene::Slot slot) const {
    return result.textures.at(after().texture(slot).value().image).mips.back();
  }

  scene::Material material;
  std::vector<scene::Image> images{ridges({2, 2}), filled({2, 2}, {10, 255, 30, 255})};
  bake::BakedModel result;
};

TEST_F(MaterialRoughness, AFactorAloneBecomesATextureOnTheNormalMapsCoordinates) {
  bake_it();
  EXPECT_EQ(result.textures.size(), 2U);
  EXPECT_EQ(after().roughness, 1);
  EXPECT_EQ(after().texture(metallic_roughness).value().uv_set, 1U);
  EXPECT_EQ(last_mip(metallic_roughness).rgba.at(0), across_ridges(0.2));
}

TEST_F(MaterialRoughness, PackedOcclusionStillSharesTheTexture) {
  material.texture(metallic_roughness) = material.texture(occlusion) = {.image = 1, .uv_set = 1};
  bake_it();
  EXPECT_EQ(result.textures.size(), 2U);
  EXPECT_EQ(texel(last_mip(occlusion), 0, 0), ivec4(10, across_ridges(0.2), 30, 255));
}

TEST_F(MaterialRoughness, GlossinessFallsInstead) {
  material.texture(specular_glossiness) = {.image = 1, .uv_set = 1};
  bake_it();
  EXPECT_EQ(after().roughness, 0);
  EXPECT_EQ(texel(last_mip(specular_glossiness), 0, 0), ivec4(10, 255, 30, 255 - across_ridges(0.2)));
}

TEST_F(MaterialRoughness, AClearcoatHasItsOwn) {
  material.texture(clearcoat_normal) = {.image = 0};
  material.clearcoat_normal_scale = 0.5F;
  bake_it();
  EXPECT_EQ(after().clearcoat_roughness, 1);
  EXPECT_EQ(last_mip(clearcoat_roughness).rgba.at(0), across_ridges(0, 0.5));
}

TEST_F(MaterialRoughness, FinishedImagesAreLeftAlone) {
  material.texture(metallic_roughness) = {.image = 1, .uv_set = 1};
  images[1].own_mips = {{1, 2, 3, 4}};
  bake_it();
  EXPECT_EQ(after().roughness, 0.2F);
  EXPECT_EQ(last_mip(metallic_roughness).rgba, images[1].own_mips[0]);

  material.texture(metallic_roughness).reset();
  images[0] = {.size = uvec2(4), .rgba = std::vector<std::uint8_t>(16), .packing = scene::Packing::bc5};
  bake_it();
  EXPECT_EQ(after().roughness, 0.2F);
  EXPECT_FALSE(after().texture(metallic_roughness));
}

TEST_F(MaterialRoughness, TilingIsMeasuredAgainstTheRoughnessMap) {
  material.texture(normal)->texture_from_uv = glm::mat3x2(6);
  material.texture(metallic_roughness) = {.image = 1, .uv_set = 1, .texture_from_uv = glm::mat3x2(2)};
  const std::vector<bake::TextureRecipe> recipes = bake::plan_textures({&material, 1}, images);
  EXPECT_EQ(recipes.at(material.texture(metallic_roughness)->image).finish.unaligned_repeats, 3.0F);
}

TEST_F(MaterialRoughness, ManyFactorsCannotTakeUnboundedMemory) {
  std::vector materials(40, material);
  for (std::size_t i = 0; i < materials.size(); ++i) materials[i].roughness = static_cast<float>(i) / 64;
  images[0].size = uvec2(16384);
  EXPECT_EQ(bake::plan_textures(materials, images).size(), 1U + 16U);
  EXPECT_EQ(materials.back().roughness, 39.0F / 64);
}

}  // namespace
}  // namespace rushlight::test
