#include "import/gltf_file.hpp"
#include "import/pictures.hpp"

namespace rushlight::test {
namespace {

using scene::Filter;
using scene::Slot;
using Pixels = std::vector<std::uint8_t>;

/// Texture 0 is there for it to use.
scene::Material material_from(GltfFile& file, std::string_view json) {
  file.add_image(png_of({}));
  file.set("/materials/0", json);
  return file.read().materials.at(0);
}

scene::Material material_from(std::string_view json) {
  GltfFile file;
  return material_from(file, json);
}

scene::Image decoded(std::string_view bytes) {
  GltfFile file;
  file.add_image(bytes);
  return file.read().images.at(0);
}

std::string decoding_error(std::string_view bytes) {
  GltfFile file;
  file.add_image(bytes);
  return file.error();
}

TEST(Materials, APrimitiveWithoutOneGetsTheDefault) {
  GltfFile file;
  file.set("/materials", R"([{"name": "unused", "doubleSided": true}])");
  const std::vector<scene::Material> materials = file.read().materials;
  ASSERT_EQ(materials.size(), 1U);
  EXPECT_EQ(materials[0].base_colour, vec4(1));
  EXPECT_EQ(materials[0].metallic, 1);
  EXPECT_FALSE(materials[0].double_sided);
}

TEST(Materials, FactorsAreReadAndClamped) {
  const scene::Material material = material_from(R"({
      "name": "wax", "doubleSided": true, "alphaMode": "MASK", "alphaCutoff": 0.25, "emissiveFactor": [1, 0.5, 0],
      "pbrMetallicRoughness": {"baseColorFactor": [0.5, 1.5, 0, 0.25], "metallicFactor": -1, "roughnessFactor": 0.75},
      "normalTexture": {"index": 0, "scale": -2}, "occlusionTexture": {"index": 0, "strength": 0.5},
      "extras": {"bloom": 7},
      "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 1e6}, "KHR_materials_ior": {"ior": 1.25},
                     "KHR_materials_specular": {"specularFactor": 0.5, "specularColorFactor": [2, 1, 0]}}})");
  EXPECT_EQ(material.name, "wax");
  EXPECT_TRUE(material.double_sided);
  EXPECT_EQ(material.alpha_mode, scene::AlphaMode::mask);
  EXPECT_EQ(material.base_colour, vec4(0.5, 1, 0, 0.25));
  EXPECT_EQ(material.emission, vec3(1e6, 5e5, 0));
  EXPECT_EQ(material.specular_colour, vec3(2, 1, 0));
  EXPECT_EQ(vec4(material.alpha_cutoff, material.metallic, material.roughness, material.normal_scale),
            vec4(0.25, 0, 0.75, -2));
  EXPECT_EQ(vec4(material.occlusion_strength, material.bloom, material.ior, material.specular_weight),
            vec4(0.5, 3, 1.25, 0.5));
}

TEST(Materials, OtherProgramsExtrasAreIgnored) {
  EXPECT_EQ(material_from(R"({"extras": "notes"})").bloom, 1);
  EXPECT_EQ(material_from(R"({"extras": {"bloom": "yes"}})").bloom, 1);
}

TEST(Materials, EachTextureReachesItsSlot) {
  const scene::Material material = material_from(R"({
      "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicRoughnessTexture": {"index": 0, "texCoord": 1}},
      "normalTexture": {"index": 0, "texCoord": 2}, "occlusionTexture": {"index": 0, "texCoord": 3},
      "emissiveTexture": {"index": 0, "texCoord": 4},
      "extensions": {"KHR_materials_specular": {"specularTexture": {"index": 0, "texCoord": 5},
                                                "specularColorTexture": {"index": 0, "texCoord": 6}}}})");
  for (uint slot = 0; slot <= static_cast<uint>(Slot::specular_colour); ++slot) {
    EXPECT_EQ(material.textures.at(slot).value().uv_set, slot);
  }
}

TEST(Materials, GlassCoatsAndClothAreRead) {
  const scene::Material material = material_from(R"({"extensions": {
      "KHR_materials_transmission": {"transmissionFactor": 0.5, "transmissionTexture": {"index": 0, "texCoord": 8}},
      "KHR_materials_volume": {"thicknessFactor": 3, "attenuationColor": [1, 0.5, 0], "attenuationDistance": 7,
                               "thicknessTexture": {"index": 0, "texCoord": 9}},
      "KHR_materials_clearcoat": {"clearcoatFactor": 2, "clearcoatRoughnessFactor": 0.25,
                                  "clearcoatTexture": {"index": 0, "texCoord": 10},
                                  "clearcoatRoughnessTexture": {"index": 0, "texCoord": 11},
                                  "clearcoatNormalTexture": {"index": 0, "texCoord": 12, "scale": 4}},
      "KHR_materials_sheen": {"sheenColorFactor": [0, 0.25, 1], "sheenRoughnessFactor": 0.75,
                              "sheenColorTexture": {"index": 0, "texCoord": 13},
                              "sheenRoughnessTexture": {"index": 0, "texCoord": 14}}}})");
  EXPECT_EQ(vec2(material.transmission, material.thickness), vec2(0.5, 3));
  EXPECT_EQ(vec4(material.attenuation_colour, material.attenuation_distance), vec4(1, 0.5, 0, 7));
  EXPECT_EQ(vec3(material.clearcoat, material.clearcoat_roughness, material.clearcoat_normal_scale), vec3(1, 0.25, 4));
  EXPECT_EQ(vec4(material.sheen_colour, material.sheen_roughness), vec4(0, 0.25, 1, 0.75));
  for (auto slot = static_cast<uint>(Slot::transmission); slot <= static_cast<uint>(Slot::sheen_roughness); ++slot) {
    EXPECT_EQ(material.textures.at(slot).value().uv_set, slot);
  }
}

TEST(Materials, AVolumeWithoutADistanceAbsorbsNothing) {
  for (const std::string_view json :
       {"{}", R"({"extensions": {"KHR_materials_volume": {"attenuationDistance": 0}}})"}) {
    EXPECT_EQ(material_from(json).attenuation_distance, std::numeric_limits<float>::infinity());
  }
}

TEST(Materials, OtherWorkflowsReplaceMetallicRoughness) {
  const scene::Material glossy = material_from(R"({
      "pbrMetallicRoughness": {"metallicRoughnessTexture": {"index": 0}},
      "extensions": {"KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": [0.5, 0, 0, 1], "glossinessFactor": 0.75,
                     "specularFactor": [0, 0.25, 0], "specularGlossinessTexture": {"index": 0}}}})");
  EXPECT_EQ(glossy.workflow, scene::Workflow::specular_glossiness);
  EXPECT_EQ(glossy.base_colour, vec4(0.5, 0, 0, 1));
  EXPECT_EQ(glossy.specular_colour, vec3(0, 0.25, 0));
  EXPECT_EQ(vec2(glossy.metallic, glossy.roughness), vec2(0, 0.25));
  EXPECT_TRUE(glossy.texture(Slot::specular_glossiness) && !glossy.texture(Slot::metallic_roughness));

  const scene::Material unlit =
      material_from(R"({"emissiveFactor": [1, 1, 1], "extensions": {"KHR_materials_unlit": {}},
                                                  "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}})");
  EXPECT_EQ(unlit.workflow, scene::Workflow::unlit);
  EXPECT_EQ(unlit.emission, vec3(0));
  EXPECT_TRUE(unlit.texture(Slot::base_colour));
}

TEST(Textures, TheTransformScalesThenTurnsThenMoves) {
  const scene::Material material = material_from(R"({"emissiveTexture": {"index": 0, "texCoord": 1, "extensions": {
      "KHR_texture_transform": {"offset": [10, 20], "rotation": 1.5707963268, "scale": [2, 3], "texCoord": 2}}}})");
  const scene::TextureUse use = material.texture(Slot::emission).value();
  EXPECT_EQ(use.uv_set, 2U);
  EXPECT_TRUE(near(use.texture_from_uv * vec3(1, 1, 1), vec2(13, 18)));
}

TEST(Textures, SamplersAreRead) {
  using enum Filter;
  const std::tuple<int, Filter, std::optional<Filter>> minifications[] = {
      {9728, nearest, std::nullopt}, {9729, linear, std::nullopt}, {9984, nearest, nearest},
      {9985, linear, nearest},       {9986, nearest, linear},      {9987, linear, linear}};
  GltfFile file;
  file.add_image(png_of({}));
  file.set("/textures/0/sampler", file.add("/samplers", R"({"wrapS": 33648, "wrapT": 33071, "magFilter": 9728})"));
  for (const auto& [code, minify, mips] : minifications) {
    file.set("/samplers/0/minFilter", code);
    const scene::Sampler expected{scene::Wrap::mirror, scene::Wrap::clamp, nearest, minify, mips};
    EXPECT_EQ(file.read().materials[0].texture(Slot::base_colour).value().sampler, expected) << code;
  }
}

TEST(Textures, WebpIsPreferredAndUnusedImagesAreNotOpened) {
  const Pixels pixels = {10, 20, 30, 40, 250, 0, 100, 255};
  GltfFile file;
  file.add_image(webp_of(pixels));
  file.set("/textures/0/source", file.add("/images", R"({"uri": "gone.png"})"));
  EXPECT_TRUE(mentions(file.error(), {"images[1].uri", "gone.png"}));
  file.set("/textures/0/extensions/EXT_texture_webp/source", 0);
  const std::vector<scene::Image> images = file.read().images;
  ASSERT_EQ(images.size(), 1U);
  EXPECT_EQ(images[0].rgba, pixels);
}

TEST(Images, EveryKindOfPngKeepsItsStoredValues) {
  const std::pair<PngRow, Pixels> rows_and_pixels[] = {
      {{.width = 2, .bit_depth = 1, .bytes = {0x40}}, {0, 0, 0, 255, 255, 255, 255, 255}},
      {{.bit_depth = 2, .bytes = {0x40}}, {85, 85, 85, 255}},
      {{.bit_depth = 4, .bytes = {0x30}}, {51, 51, 51, 255}},
      {{.width = 2, .bytes = {7, 9}, .interlaced = true}, {7, 7, 7, 255, 9, 9, 9, 255}},
      {{.colour_type = 4, .bit_depth = 16, .bytes = {100, 100, 50, 50}}, {100, 100, 100, 50}},
      {{.colour_type = 2, .bytes = {128, 64, 32}}, {128, 64, 32, 255}},
      {{.colour_type = 2, .bit_depth = 16, .bytes = {128, 128, 0, 255, 255, 255}}, {128, 1, 255, 255}},
      {{.colour_type = 6, .bytes = {200, 100, 50, 0}}, {200, 100, 50, 0}},
      {{.width = 2,
        .colour_type = 3,
        .bit_depth = 4,
        .bytes = {0x10},
        .palette = {1, 2, 3, 4, 5, 6},
        .palette_alphas = {77}},
       {4, 5, 6, 255, 1, 2, 3, 77}},
  };
  for (const auto& [row, pixels] : rows_and_pixels) {
    const scene::Image image = decoded(png_of(row));
    EXPECT_EQ(image.size, uvec2(row.width, 1));
    EXPECT_EQ(image.rgba, pixels) << "type " << row.colour_type << ", depth " << row.bit_depth;
  }
}

TEST(Images, JpegsMayBeGreyRgbOrCmyk) {
  const auto last_pixel = [](const std::string& jpeg) {
    const Pixels rgba = decoded(jpeg).rgba;
    return ivec4(rgba.end()[-4], rgba.end()[-3], rgba.end()[-2], rgba.end()[-1]);
  };
  EXPECT_TRUE(near(last_pixel(jpeg_of({90})), ivec4(90, 90, 90, 255), 1));
  EXPECT_TRUE(near(last_pixel(jpeg_of({200, 100, 50})), ivec4(200, 100, 50, 255), 1));
  EXPECT_TRUE(near(last_pixel(jpeg_of({200, 100, 50, 128})), ivec4(100, 50, 25, 255), 1));

  std::string with_stray_bytes = jpeg_of({90});
  with_stray_bytes.insert(with_stray_bytes.find("\xFF\xDB"), "stray");
  EXPECT_TRUE(near(last_pixel(with_stray_bytes), ivec4(90, 90, 90, 255), 1));
}

TEST(Images, FaultsAreNamed) {
  const auto cut = [](const std::string& whole, std::size_t lost) { return whole.substr(0, whole.size() - lost); };
  EXPECT_TRUE(mentions(decoding_error(cut(png_of({}), 20)), {"images[0]", "PNG", "truncated"}));
  EXPECT_TRUE(mentions(decoding_error(cut(jpeg_of({200, 100, 50}), 40)), {"images[0]", "JPEG"}));
  EXPECT_TRUE(mentions(decoding_error(cut(webp_of({1, 2, 3, 4, 9, 8, 7, 6}), 6)), {"images[0]", "WebP"}));
  EXPECT_TRUE(mentions(decoding_error("GIF89a"), {"images[0]", "not a PNG, JPEG, WebP, KTX2 or DDS"}));
  EXPECT_TRUE(mentions(decoding_error(png_of({.width = 16385, .bytes = Pixels(16385)})), {"16385x1", "16384"}));
}

}  // namespace
}  // namespace rushlight::test
