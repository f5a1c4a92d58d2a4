// Blocks of one colour, put together by hand from the formats' definitions, as the GPU shows them.

#include "support/texture_files.hpp"
#include "textures/wall.hpp"

namespace rushlight::test {
namespace {

constexpr std::string_view coloured = R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}})";
constexpr std::string_view bumped = R"({"normalTexture": {"index": 0}})";

std::string bc1_block(int rgb565) {
  return bytes({rgb565, rgb565 >> 8, 0, 0, 0, 0, 0, 0});
}

std::string bc4_block(int value) {
  return bytes({value, value, 0, 0, 0, 0, 0, 0});
}

/// Fields as (value, bits), from the lowest bit up, and then zeros.
std::string block_of(std::initializer_list<std::pair<int, int>> fields) {
  std::string block(16, '\0');
  int position = 0;
  for (const auto& [value, bits] : fields) {
    for (int bit = 0; bit < bits; ++bit, ++position) {
      block[position / 8] = static_cast<char>(block[position / 8] | (value >> bit & 1) << position % 8);
    }
  }
  return block;
}

TEST_F(Wall, EveryBlockFormatShowsItsColour) {
  const std::string orange = bc1_block(31 << 11 | 32 << 5);
  const vec3 linear_orange(1, 0.223, 0);  // sRGB 255, 130, 0.
  const std::pair<std::string, vec3> files_and_colours[] = {
      {dds_of_code("DXT1", uvec2(4), {orange}), linear_orange},
      {dds_of_code("DXT3", uvec2(3), {std::string(8, '\xFF') + orange}), linear_orange},
      {ktx2_of(137, uvec2(1), {bc4_block(255) + orange}), linear_orange},
      {ktx2_of(131, uvec2(4), {orange}, {.swizzle = "bgr1"}), {0, 0.223, 1}},
      {ktx2_of(139, uvec2(4), {bc4_block(51)}), vec3(0.2)},
      // Mode 6 has 7 bits for each end of each channel, and an eighth for each end.
      {ktx2_of(146, uvec2(4), {block_of({{64, 7}, {127, 14}, {65, 14}, {0, 14}, {127, 14}, {0, 2}})}),
       {0.991, 0.223, 0}},
      // Mode 11 has 10 bits, of which 495 is the half float 1, and each 33 less halves it.
      {dds_of_dxgi(95, uvec2(4), {block_of({{3, 5}, {495, 10}, {462, 10}, {429, 10}})}), {1, 0.5, 0.25}},
  };
  for (const auto& [file, colour] : files_and_colours) {
    scratch.write("a.dds", file);
    EXPECT_TRUE(near(colour_of(coloured, "albedo"), colour, 0.01));
  }
}

TEST_F(Wall, AChainThatStopsShortEndsOnItsLastLevel) {
  const Levels red_green_blue = {repeated(bc1_block(0xF800), 64), repeated(bc1_block(0x07E0), 16),
                                 repeated(bc1_block(0x001F), 4)};
  scratch.write("a.dds", dds_of_code("DXT1", uvec2(30), red_green_blue));
  EXPECT_TRUE(near(colour_of(coloured, "albedo", 32), vec3(1, 0, 0), 0.01));
  EXPECT_TRUE(near(colour_of(coloured, "albedo", 15), vec3(0, 1, 0), 0.01));
  EXPECT_TRUE(near(colour_of(coloured, "albedo", 2), vec3(0, 0, 1), 0.01));
}

TEST_F(Wall, ANormalMapOfTwoChannelsGetsItsThird) {
  constexpr uint four_cc_normal_map = 0x8000'0004;
  for (const std::string& file :
       {dds_of_code("ATI2", uvec2(4), {bc4_block(204) + bc4_block(130)}),
        dds_of_code("BC5S", uvec2(4), {bc4_block(76) + bc4_block(2)}), ktx2_of(16, uvec2(1), {bytes({204, 130})}),
        with_word(dds_of_code("DXT5", uvec2(4), {bc4_block(204) + bc1_block(0xFC1F)}), 80, four_cc_normal_map)}) {
    scratch.write("a.dds", file);
    EXPECT_TRUE(near(colour_of(bumped, "normal"), vec3(0.6, 0.02, 0.8), 0.005));
  }
}

}  // namespace
}  // namespace rushlight::test
