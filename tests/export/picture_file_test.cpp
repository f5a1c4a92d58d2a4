#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <gtest/gtest.h>
#include <png.h>
#include <turbojpeg.h>

#include <memory>

#include "base/files.hpp"
#include "rushlight/picture.hpp"
#include "support/scratch.hpp"

namespace rushlight {
namespace {

constexpr Size size{.width = 37, .height = 21};

/// Red rises to the right and green downwards; blue is in every other column, which subsampling would blur.
Picture test_card(std::uint8_t alpha) {
  Picture picture{.size = size};
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      for (const int value : {x * 6, y * 10, x % 2 * 200, int{alpha}}) {
        picture.rgba.push_back(static_cast<std::uint8_t>(value));
      }
    }
  }
  return picture;
}

std::string contents(const std::filesystem::path& path) {
  const std::vector<std::byte> bytes = read_file(path, 1 << 20);
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

TEST(PictureFile, FormatFollowsTheExtensionInAnyCase) {
  EXPECT_EQ(picture_format("a.exr/b.PNG"), PictureFormat::png);
  EXPECT_EQ(picture_format("b.Jpg"), PictureFormat::jpeg);
  EXPECT_EQ(picture_format("b.jpeg"), PictureFormat::jpeg);
  EXPECT_EQ(picture_format("b.png.EXR"), PictureFormat::exr);
  for (const std::string name : {"b.bmp", "png", ""}) {
    EXPECT_TRUE(
        test::error_of([&] { picture_format(name); }).starts_with(name + ": a picture's name must end in .png"));
  }
}

TEST(PictureFile, PngIsExactOpaqueAndMarkedSrgb) {
  const test::Scratch scratch;
  save(test_card(7), scratch / "雪 1.PNG");
  const std::string file = contents(scratch / "雪 1.PNG");
  EXPECT_TRUE(file.contains("sRGB"));

  png_image image{.version = PNG_IMAGE_VERSION};
  ASSERT_TRUE(png_image_begin_read_from_memory(&image, file.data(), file.size()));
  EXPECT_EQ(image.width, size.width);
  image.format = PNG_FORMAT_RGBA;
  std::vector<std::uint8_t> rgba(PNG_IMAGE_SIZE(image));
  ASSERT_TRUE(png_image_finish_read(&image, nullptr, rgba.data(), 0, nullptr));
  EXPECT_EQ(rgba, test_card(255).rgba);
}

TEST(PictureFile, JpegKeepsSinglePixelColour) {
  const test::Scratch scratch;
  save(test_card(7), scratch / "a.jpg");
  const std::string file = contents(scratch / "a.jpg");
  const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());

  const std::unique_ptr<void, decltype(&tj3Destroy)> decoder(tj3Init(TJINIT_DECOMPRESS), tj3Destroy);
  ASSERT_EQ(tj3DecompressHeader(decoder.get(), bytes, file.size()), 0);
  ASSERT_EQ((Size{tj3Get(decoder.get(), TJPARAM_JPEGWIDTH), tj3Get(decoder.get(), TJPARAM_JPEGHEIGHT)}), size);
  const std::vector<std::uint8_t> expected = test_card(255).rgba;
  std::vector<std::uint8_t> rgba(expected.size());
  ASSERT_EQ(tj3Decompress8(decoder.get(), bytes, file.size(), rgba.data(), 0, TJPF_RGBA), 0);
  for (std::size_t i = 0; i < rgba.size(); ++i) {
    ASSERT_NEAR(rgba[i], expected[i], 12) << i;
  }
}

TEST(PictureFile, ExrKeepsEveryBitOfValuesBeyondHalfFloats) {
  LinearPicture picture{.size = size};
  for (const std::uint8_t value : test_card(1).rgba) {
    picture.rgba.push_back(static_cast<float>(value) * 123456.7F - 0.001F);
  }
  const test::Scratch scratch;
  save(picture, scratch / "a.exr");

  Imf::InputFile file((scratch / "a.exr").c_str());
  ASSERT_EQ(file.header().dataWindow().max, Imath::V2i(size.width - 1, size.height - 1));
  std::vector<float> rgba(picture.rgba.size());
  Imf::FrameBuffer pixels;
  float* channel = rgba.data();
  for (const char* name : {"R", "G", "B", "A"}) {
    pixels.insert(name, Imf::Slice::Make(Imf::FLOAT, channel++, file.header().dataWindow(), 4 * sizeof(float)));
  }
  file.setFrameBuffer(pixels);
  file.readPixels(0, size.height - 1);
  EXPECT_EQ(rgba, picture.rgba);
}

TEST(PictureFile, ARefusalNamesTheFileAndLeavesItAsItWas) {
  const test::Scratch scratch;
  const auto expect_refusal = [&](const auto& picture, std::string_view name, std::string_view cause) {
    const std::filesystem::path path = scratch.write(name, "old");
    const std::string message = test::error_of([&] { save(picture, path); });
    EXPECT_TRUE(message.starts_with(path.string()) && message.contains(cause)) << message;
    EXPECT_EQ(contents(path), "old");
  };
  expect_refusal(test_card(255), "a.exr", ".png or .jpg");
  expect_refusal(LinearPicture{{1, 1}, {0, 0, 0, 1}}, "a.png", "saved as .exr");
  expect_refusal(Picture{}, "a.png", "no pixels");
  expect_refusal(Picture{{-1, -1}, {0, 0, 0, 0}}, "a.jpg", "no pixels");
  expect_refusal(LinearPicture{{2, 1}, {0, 0, 0, 1}}, "a.exr", "needs 8 values, and has 4");
  expect_refusal(Picture{{70'000, 1}, std::vector<std::uint8_t>(280'000)}, "a.jpg", "65500");
}

TEST(PictureFile, AMissingFolderIsReported) {
  const test::Scratch scratch;
  EXPECT_TRUE(test::error_of([&] { save(test_card(255), scratch / "no/a.png"); }).contains("a.png: cannot be written"));
}

}  // namespace
}  // namespace rushlight
