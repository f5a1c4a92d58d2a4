#include <libdeflate.h>
#include <zstd.h>

#include "import/gltf_file.hpp"
#include "import/image/image.hpp"
#include "import/pictures.hpp"
#include "support/painting.hpp"
#include "support/texture_files.hpp"

namespace rushlight::test {
namespace {

using enum scene::Packing;

scene::Image decoded(std::string_view file) {
  return import::decode_image(std::as_bytes(std::span(file)));
}

std::string refusal_of(std::string_view file) {
  return error_of([&] { decoded(file); });
}

Levels levels_of(const scene::Image& image) {
  Levels levels{bytes_of(image.rgba)};
  for (const std::vector<std::uint8_t>& level : image.own_mips) levels.push_back(bytes_of(level));
  return levels;
}

/// 13x6, 6x3 and 3x1 texels: a chain that stops short, with no side a multiple of 4.
constexpr uvec2 odd_size(13, 6);
Levels odd_blocks(std::size_t block_bytes) {
  return {std::string(8 * block_bytes, 'a'), std::string(2 * block_bytes, 'b'), std::string(block_bytes, 'c')};
}

std::string zstandard(const std::string& level) {
  std::string packed(ZSTD_compressBound(level.size()), '\0');
  packed.resize(ZSTD_compress(packed.data(), packed.size(), level.data(), level.size(), 1));
  return packed;
}

std::string zlib(const std::string& level) {
  libdeflate_compressor* compressor = libdeflate_alloc_compressor(1);
  std::string packed(libdeflate_zlib_compress_bound(compressor, level.size()), '\0');
  packed.resize(libdeflate_zlib_compress(compressor, level.data(), level.size(), packed.data(), packed.size()));
  libdeflate_free_compressor(compressor);
  return packed;
}

std::string supercompressed(uint scheme, const Levels& levels) {
  Ktx2Extras extras{.supercompression = scheme};
  for (const std::string& level : levels) extras.compressed.push_back(scheme == 2 ? zstandard(level) : zlib(level));
  return ktx2_of(145, odd_size, levels, extras);
}

TEST(TextureFiles, BlocksAndTheirMipsAreKept) {
  const std::tuple<scene::Packing, std::size_t, uint, uint, std::string> formats[] = {
      {bc1, 8, 134, 72, "DXT1"},  {bc2, 16, 135, 74, "DXT3"}, {bc3, 16, 138, 78, "DXT5"}, {bc4, 8, 139, 80, "ATI1"},
      {bc5, 16, 141, 83, "ATI2"}, {bc6h, 16, 143, 95, ""},    {bc7, 16, 146, 98, ""}};
  for (const auto& [packing, block_bytes, vulkan, dxgi, four_cc] : formats) {
    const Levels levels = odd_blocks(block_bytes);
    std::vector files{ktx2_of(vulkan, odd_size, levels), dds_of_dxgi(dxgi, odd_size, levels)};
    if (!four_cc.empty()) files.push_back(dds_of_code(four_cc, odd_size, levels));
    for (const std::string& file : files) {
      const scene::Image image = decoded(file);
      EXPECT_EQ(image.packing, packing);
      EXPECT_EQ(image.size, odd_size);
      EXPECT_EQ(levels_of(image), levels);
      EXPECT_EQ(image.swizzle, packing == bc4 ? "rrr1" : "rgba");
    }
  }
}

TEST(TextureFiles, EveryLayoutOfBytesBecomesRgba) {
  const uvec2 one(1);
  const std::pair<std::string, ivec4> files_and_texels[] = {
      {ktx2_of(9, one, {bytes({1})}), {1, 1, 1, 255}},
      {ktx2_of(16, one, {bytes({1, 2})}), {1, 2, 0, 255}},
      {ktx2_of(16, one, {bytes({1, 2})}, {.swizzle = "rrrg"}), {1, 1, 1, 2}},
      {ktx2_of(29, one, {bytes({1, 2, 3})}), {1, 2, 3, 255}},
      {ktx2_of(30, one, {bytes({1, 2, 3})}), {3, 2, 1, 255}},
      {ktx2_of(43, {1, 0}, {bytes({1, 2, 3, 4})}), {1, 2, 3, 4}},
      {ktx2_of(44, one, {bytes({1, 2, 3, 4})}, {.swizzle = "ar01"}), {4, 3, 0, 255}},
      {dds_of_dxgi(29, one, {bytes({1, 2, 3, 4})}), {1, 2, 3, 4}},
      {with_word(dds_of_dxgi(28, one, {bytes({1, 2, 3, 4})}), 144, 3), {1, 2, 3, 255}},
      {dds_of_dxgi(88, one, {bytes({1, 2, 3, 4})}), {3, 2, 1, 255}},
      {dds_of_dxgi(65, one, {bytes({9})}), {0, 0, 0, 9}},
      {dds_of_masks(0x41, 32, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}, one, {bytes({1, 2, 3, 4})}), {3, 2, 1, 4}},
      {dds_of_masks(0x40, 24, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}, one, {bytes({1, 2, 3})}), {3, 2, 1, 255}},
      {dds_of_masks(0x40, 16, {0xF800, 0x7E0, 0x1F, 0}, one, {bytes({0x10, 0xF8})}), {255, 0, 132, 255}},
      {dds_of_masks(0x20001, 16, {0xFF, 0, 0, 0xFF00}, one, {bytes({7, 8})}), {7, 7, 7, 8}},
      {dds_of_masks(0x20001, 16, {0xFF000000, 0xFF000000, 0xFF000000, 0xFF000000}, one, {bytes({7, 8})}), {7, 7, 7, 8}},
      {dds_of_masks(0x20000, 8, {0xFF000000, 0xFF000000, 0xFF000000, 0}, one, {bytes({7})}), {7, 7, 7, 255}},
  };
  for (const auto& [file, expected] : files_and_texels) {
    const scene::Image image = decoded(file);
    EXPECT_TRUE(near(texel(image, 0, 0), expected));
    EXPECT_FALSE(image.is_finished());
  }
}

TEST(TextureFiles, RowsOfThreeBytesAreNotPadded) {
  const scene::Image image = decoded(ktx2_of(23, {1, 2}, {bytes({1, 2, 3, 4, 5, 6}), bytes({7, 8, 9})}));
  EXPECT_EQ(levels_of(image), (Levels{bytes({1, 2, 3, 255, 4, 5, 6, 255}), bytes({7, 8, 9, 255})}));
}

TEST(TextureFiles, SupercompressionIsUndone) {
  for (const uint scheme : {2, 3}) {
    EXPECT_EQ(levels_of(decoded(supercompressed(scheme, odd_blocks(16)))), odd_blocks(16));
  }
}

TEST(TextureFiles, FaultsAreNamed) {
  const std::string ktx2 = ktx2_of(145, odd_size, odd_blocks(16));
  const std::string dds = dds_of_dxgi(98, odd_size, odd_blocks(16));
  const std::pair<std::string, std::string_view> files_and_causes[] = {
      {ktx2.substr(0, ktx2.size() - 1), "mip level 2 ends past the file"},
      {with_word(ktx2, 12, 0), "Basis Universal"},
      {with_word(ktx2, 12, 157), "Vulkan format 157"},
      {with_word(ktx2, 20, 12), "mip level 0 has 128 bytes, and needs 96"},
      {with_word(ktx2, 20, 1U << 31), "16384"},
      {with_word(ktx2, 36, 6), "cube map"},
      {with_word(ktx2, 40, 5), "declares 5 mip levels, and 13x6 pixels have at most 4"},
      {with_word(ktx2, 44, 9), "scheme 9"},
      {with_word(ktx2, 44, 2), "does not decompress"},
      {with_word(ktx2, 44, 3), "does not decompress"},
      {with_word(ktx2, 164, 1U << 24), "premultiplied"},
      {ktx2_of(9, uvec2(1), {"a"}, {.swizzle = "xyzw"}), "KTXswizzle"},
      {"\xABKTX 11\xBB", "version 1"},
      {dds.substr(0, dds.size() - 1), "mip level 2 needs 16 bytes, and 15 are left"},
      {with_word(with_word(dds, 12, 16384), 16, 16384), "truncated"},
      {with_word(dds, 16, 0), "0x6"},
      {with_word(dds, 112, 0xFE00), "cube map"},
      {with_word(dds, 128, 10), "DXGI format 10"},
      {with_word(dds, 140, 2), "array"},
      {with_word(dds, 84, 113), "format 113"},
      {dds_of_code("DXT4", odd_size, odd_blocks(16)), "premultiplied"},
      {dds_of_masks(0x40, 16, {0xFF0000, 0xFF00, 0xFF, 0}, uvec2(1), {"ab"}), "masks"},
  };
  for (const auto& [file, cause] : files_and_causes) EXPECT_TRUE(mentions(refusal_of(file), {cause}));
}

TEST(TextureFiles, DamageIsRefusedOrLeavesWholeLevels) {
  const std::string texels(std::size_t{3} * 13 * 6, 'a');
  for (const std::string& sound :
       {supercompressed(2, odd_blocks(16)), supercompressed(3, odd_blocks(16)),
        ktx2_of(23, odd_size, {texels}, {.swizzle = "bgr1"}), dds_of_dxgi(84, odd_size, odd_blocks(16)),
        dds_of_masks(0x40, 24, {0xFF, 0xFF00, 0xFF0000, 0}, odd_size, {texels})}) {
    for (std::size_t position = 0; position < sound.size(); ++position) {
      EXPECT_THROW(decoded(sound.substr(0, position)), Error);
      for (const char byte : {'\x00', '\x01', '\x20', '\xFF'}) {
        std::string damaged = sound;
        damaged[position] = byte;
        try {
          const scene::Image image = decoded(damaged);
          const Levels levels = levels_of(image);
          ASSERT_LE(levels.size(), scene::mip_count(image.size));
          for (std::size_t level = 0; level < levels.size(); ++level) {
            ASSERT_EQ(levels[level].size(), scene::packed_bytes(image.packing, scene::mip_size(image.size, level)));
          }
        } catch (const Error&) {
          continue;
        }
      }
    }
  }
}

TEST(TextureFiles, AGltfPrefersDdsAndFallsBackFromBasis) {
  GltfFile file;
  file.add_image(png_of({}));
  file.scratch().write("basis.ktx2", ktx2_of(0, uvec2(4), {""}));
  file.set("/textures/0/extensions/KHR_texture_basisu/source", file.add("/images", R"({"uri": "basis.ktx2"})"));
  file.set("/extensionsUsed", R"(["KHR_texture_basisu", "MSFT_texture_dds"])");
  EXPECT_EQ(file.read().images.at(0).packing, rgba8);
  ASSERT_EQ(file.warnings().size(), 1U);
  EXPECT_TRUE(mentions(file.warnings()[0], {"KHR_texture_basisu"}));

  file.scratch().write("wall.dds", dds_of_code("DXT1", odd_size, odd_blocks(8)));
  file.set("/textures/0/extensions/MSFT_texture_dds/source", file.add("/images", R"({"uri": "wall.dds"})"));
  EXPECT_EQ(file.read().images.at(0).packing, bc1);
}

TEST(TextureFiles, ALooseFileIsKnownByItsContent) {
  const Scratch scratch;
  EXPECT_EQ(import::read_image_file(scratch.write("wall.png", dds_of_code("DXT1", odd_size, odd_blocks(8)))).packing,
            bc1);
  EXPECT_TRUE(mentions(error_of([&] { import::read_image_file(scratch.write("short.dds", "DDS ")); }),
                       {"short.dds", "truncated"}));
}

}  // namespace
}  // namespace rushlight::test
