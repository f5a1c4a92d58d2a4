#include "import/image/image.hpp"
#include "support/texture_files.hpp"
#include "textures/wall.hpp"

namespace rushlight::test {
namespace {

TEST_F(Wall, TheFilesOfBakeMipsDrawAsTheirSourcesDo) {
  const std::array normals{hammered(64)};
  const std::array packed{painted({24, 20}, [](uint x, uint y) { return ivec4(255, 10 * x, 12 * y, 255); })};
  const auto pictures = [&](double factor) {
    const std::string material = std::format(R"({{"normalTexture": {{"index": 0, "scale": 0.5}},
        "pbrMetallicRoughness": {{"roughnessFactor": {}, "metallicRoughnessTexture": {{"index": 1}}}}}})",
                                             factor);
    return std::array{picture_of(material, "colour", 64), picture_of(material, "colour", 11),
                      picture_of(material, "colour", 2)};
  };
  write("a.dds", normals);
  write("b.ktx2", packed);
  const auto imported = pictures(0.75);
  ASSERT_NE(imported, pictures(1));

  write("normals.ktx2", normals);
  write("packed.dds", packed);
  bake_mips({.normal_map = scratch / "normals.ktx2",
             .roughness_map = scratch / "packed.dds",
             .roughness = 0.75,
             .normal_scale = 0.5,
             .normal_output = scratch / "a.dds",
             .roughness_output = scratch / "b.ktx2"});
  EXPECT_EQ(pictures(1), imported);
}

class MipsFiles : public testing::Test {
 protected:
  Scratch scratch;
  MipsOptions options{.normal_map = scratch.write("flat", ktx2_of(23, {5, 2}, {repeated(bytes({128, 128, 255}), 10)})),
                      .normal_output = scratch / "normals.KTX2",
                      .roughness_output = scratch / "roughness.dds"};

  std::string refusal() {
    return error_of([&] { bake_mips(options); });
  }
};

TEST_F(MipsFiles, ALoneRoughnessIsInRedAndGreen) {
  options.roughness = 0.4;
  for (const auto& [map, expected] : {std::pair<std::filesystem::path, int>({}, 102),
                                      {scratch.write("grey", ktx2_of(9, uvec2(1), {bytes({100})})), 40}}) {
    options.roughness_map = map;
    bake_mips(options);
    const scene::Image image = import::read_image_file(options.roughness_output);
    EXPECT_EQ(texel(image, 4, 1), ivec4(expected, expected, 255, 255));
    ASSERT_EQ(image.own_mips.size(), 2U);
    EXPECT_EQ(bytes_of(image.own_mips[1]), bytes({expected, expected, 255, 255}));
    EXPECT_EQ(bytes_of(import::read_image_file(options.normal_output).own_mips.at(1)), bytes({128, 128, 255, 255}));
  }
}

TEST_F(MipsFiles, BadInputWritesNothing) {
  options.roughness_map = scratch.write("blocks.dds", dds_of_code("DXT1", uvec2(4), {std::string(8, 'a')}));
  EXPECT_TRUE(mentions(refusal(), {"blocks.dds", "block-compressed"}));
  options.roughness_output = scratch / "./blocks.dds";
  EXPECT_TRUE(mentions(refusal(), {"blocks.dds", "as an input and as an output"}));
  options.roughness_output = options.normal_output;
  EXPECT_TRUE(mentions(refusal(), {"both outputs"}));
  options.roughness_output = scratch / "roughness.png";
  EXPECT_TRUE(mentions(refusal(), {"roughness.png", ".ktx2 or .dds"}));
  options.roughness = 2;
  EXPECT_TRUE(mentions(refusal(), {"roughness", "2"}));
  EXPECT_FALSE(std::filesystem::exists(options.normal_output));
}

}  // namespace
}  // namespace rushlight::test
