#include "import/panorama.hpp"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfOutputFile.h>
#include <ImfRgbaFile.h>
#include <ImfTiledRgbaFile.h>

#include <algorithm>
#include <limits>

#include "base/math.hpp"
#include "import/expectations.hpp"
#include "support/scratch.hpp"

namespace rushlight::test {
namespace {

using Values = std::vector<float>;
using Codes = std::vector<std::uint8_t>;

Values channel_of(const LinearPicture& picture, std::size_t channel) {
  Values values;
  for (std::size_t i = channel; i < picture.rgba.size(); i += 4) {
    values.push_back(picture.rgba[i]);
  }
  return values;
}

class Panorama : public testing::Test {
 protected:
  /// With this exponent, a mantissa is its own value.
  static constexpr std::uint8_t unit = 136;

  LinearPicture radiance(std::string_view size, const Codes& pixels, std::string_view variables = "") {
    const std::string header =
        std::format("#?RADIANCE\n# A comment\n{}FORMAT=32-bit_rle_rgbe\n\n{}\n", variables, size);
    return import::read_panorama(scratch.write("sky.HDR", header + bytes_of(pixels)));
  }

  std::string radiance_error(std::string_view size, const Codes& pixels, std::string_view variables = "") {
    return error_of([&] { radiance(size, pixels, variables); });
  }

  /// Channel n holds `values` times n + 1.
  LinearPicture openexr(Imf::Header header, const std::vector<std::string>& channels, const Values& values) {
    std::vector<Values> planes(channels.size(), values);
    Imf::FrameBuffer frame;
    for (std::size_t i = 0; i < channels.size(); ++i) {
      std::ranges::for_each(planes[i], [&](float& value) { value *= static_cast<float>(i + 1); });
      header.channels().insert(channels[i], Imf::Channel(Imf::FLOAT));
      frame.insert(channels[i], Imf::Slice::Make(Imf::FLOAT, planes[i].data(), header.dataWindow()));
    }
    {
      Imf::OutputFile file(exr_path.c_str(), header);
      file.setFrameBuffer(frame);
      file.writePixels(header.dataWindow().size().y + 1);
    }
    return import::read_panorama(exr_path);
  }

  Scratch scratch;
  std::string exr_path = (scratch / "sky.Exr").string();
};

TEST_F(Panorama, RadianceScalesMantissasByExponentAndExposure) {
  const Codes pixels = {128, 64, 0, 129, 200, 200, 200, 0, 128, 0, 0, 150};
  EXPECT_EQ(radiance("-Y 1 +X 3", pixels).rgba, (Values{1, 0.5, 0, 1, 0, 0, 0, 1, 1 << 21, 0, 0, 1}));
  EXPECT_EQ(radiance("-Y 1 +X 3", pixels, "EXPOSURE= 2\r\nEXPOSURE=4.0e+00\n").rgba[0], 0.125);
}

TEST_F(Panorama, RadianceHasEightOrientations) {
  const std::pair<std::string_view, Codes> sizes_and_orders[] = {
      {"-Y 2 +X 3", {1, 2, 3, 4, 5, 6}}, {"-Y 2 -X 3", {3, 2, 1, 6, 5, 4}}, {"+Y 2 +X 3", {4, 5, 6, 1, 2, 3}},
      {"+Y 2 -X 3", {6, 5, 4, 3, 2, 1}}, {"+X 3 -Y 2", {1, 4, 2, 5, 3, 6}}, {"+X 3 +Y 2", {4, 1, 5, 2, 6, 3}},
      {"-X 3 -Y 2", {3, 6, 2, 5, 1, 4}}, {"-X 3 +Y 2", {6, 3, 5, 2, 4, 1}},
  };
  for (const auto& [size, order] : sizes_and_orders) {
    Codes pixels;
    for (const std::uint8_t red : order) {
      pixels.insert(pixels.end(), {red, 0, 0, unit});
    }
    const LinearPicture picture = radiance(size, pixels);
    EXPECT_EQ(picture.size, Size(3, 2)) << size;
    EXPECT_EQ(channel_of(picture, 0), (Values{1, 2, 3, 4, 5, 6})) << size;
  }
}

TEST_F(Panorama, RadianceHasTwoKindsOfRun) {
  const LinearPicture planar =
      radiance("-Y 1 +X 8", {2, 2, 0, 8, 128 + 5, 9, 3, 1, 2, 3, 128 + 8, 7, 128 + 8, 0, 128 + 8, unit});
  EXPECT_EQ(channel_of(planar, 0), (Values{9, 9, 9, 9, 9, 1, 2, 3}));
  EXPECT_EQ(channel_of(planar, 1), Values(8, 7));
  EXPECT_EQ(channel_of(radiance("-Y 1 +X 260", {5, 0, 0, unit, 1, 1, 1, 3, 1, 1, 1, 1}), 0), Values(260, 5));
}

TEST_F(Panorama, RadianceFaultsAreNamed) {
  EXPECT_TRUE(mentions(radiance_error("-Y 2 +X 1", {9, 9, 9, unit, 9}), {"sky.HDR", "scanline 1", "truncated"}));
  EXPECT_TRUE(mentions(radiance_error("-Y 1 +X 8", {2, 2, 0, 8, 128 + 9, 0}), {"scanline 0", "run"}));
  EXPECT_TRUE(mentions(radiance_error("-Y 1 +X 2", {9, 9, 9, unit, 1, 1, 1, 2}), {"scanline 0", "run"}));
  EXPECT_TRUE(mentions(radiance_error("-Y 1 +X 8", {2, 2, 0, 9}), {"9 pixels"}));
  EXPECT_TRUE(mentions(radiance_error("-Y 100000 +X 100000", {}), {"limit", "16384x8192"}));
  EXPECT_TRUE(mentions(radiance_error("-Y 0 +X 4", {}), {"4x0"}));
  EXPECT_TRUE(mentions(radiance_error("-Y 2 -Y 2", {}), {"-Y 2 -Y 2"}));
  EXPECT_TRUE(mentions(radiance_error("-Y 1 +X 1", {}, "FORMAT=32-bit_rle_xyze\n"), {"xyze"}));
}

TEST_F(Panorama, OpenExrKeepsFloatsUnderEveryCompression) {
  for (int method = 0; method < Imf::NUM_COMPRESSION_METHODS; ++method) {
    Imf::Header header(2, 2);
    header.compression() = static_cast<Imf::Compression>(method);
    const LinearPicture picture = openexr(header, {"R", "G", "B"}, Values(4, 0.25));
    EXPECT_EQ(picture.size, Size(2, 2));
    EXPECT_TRUE(near(vec3(picture.rgba[12], picture.rgba[13], picture.rgba[14]), vec3(0.25, 0.5, 0.75), 0.01))
        << method;
  }
}

TEST_F(Panorama, OpenExrValuesBecomeRadiance) {
  using Limits = std::numeric_limits<float>;
  const LinearPicture picture = openexr({4, 1}, {"Y"}, {1e6, -1, Limits::quiet_NaN(), Limits::infinity()});
  EXPECT_EQ(channel_of(picture, 2), (Values{1e6, 0, 0, 1e6}));
  EXPECT_EQ(channel_of(picture, 3), Values(4, 1));
}

TEST_F(Panorama, OpenExrColourMayLieInALayer) {
  EXPECT_EQ(openexr({1, 1}, {"view.sky.R", "view.sky.G", "view.sky.B", "depth.Z"}, {1}).rgba, (Values{1, 2, 3, 1}));
  EXPECT_TRUE(mentions(error_of([&] { openexr({1, 1}, {"Z"}, {1}); }), {"sky.Exr", "channels"}));
}

TEST_F(Panorama, OpenExrShowsItsDisplayWindow) {
  const Imf::Header header(Imath::Box2i({10, 20}, {12, 21}), Imath::Box2i({9, 21}, {11, 22}));
  const LinearPicture picture = openexr(header, {"Y"}, {1, 2, 3, 4, 5, 6});
  EXPECT_EQ(picture.size, Size(3, 2));
  EXPECT_EQ(channel_of(picture, 0), (Values{0, 0, 0, 2, 3, 0}));
}

TEST_F(Panorama, OpenExrMayBeTiledHalfsOrLuminanceAndChroma) {
  const Imf::Rgba colour(2, 1, 0.5);
  const auto last_colour = [&] {
    const Values rgba = import::read_panorama(exr_path).rgba;
    return vec3(rgba.end()[-4], rgba.end()[-3], rgba.end()[-2]);
  };
  const std::vector<Imf::Rgba> pixels(16, colour);
  {
    Imf::TiledRgbaOutputFile file(exr_path.c_str(), 4, 4, 2, 2, Imf::ONE_LEVEL);
    file.setFrameBuffer(pixels.data(), 1, 4);
    file.writeTiles(0, 1, 0, 1);
  }
  EXPECT_EQ(last_colour(), vec3(2, 1, 0.5));
  {
    Imf::RgbaOutputFile file(exr_path.c_str(), 4, 4, Imf::WRITE_YC);
    file.setFrameBuffer(pixels.data(), 1, 4);
    file.writePixels(4);
  }
  EXPECT_TRUE(near(last_colour(), vec3(2, 1, 0.5), 0.03));
}

TEST_F(Panorama, ACutOrForeignFileIsNamedAndNothingIsPrinted) {
  openexr({2, 2}, {"R", "G", "B"}, {1, 2, 3, 4});
  testing::internal::CaptureStderr();
  for (std::uintmax_t size = std::filesystem::file_size(exr_path) - 1; size > 4;
       size -= std::min<std::uintmax_t>(size, 37)) {
    std::filesystem::resize_file(exr_path, size);
    EXPECT_TRUE(mentions(error_of([&] { import::read_panorama(exr_path); }), {"sky.Exr", "truncated"}));
  }
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
  EXPECT_TRUE(mentions(error_of([&] { import::read_panorama(scratch.write("a.hdr", "GIF")); }), {"a.hdr", "neither"}));
}

}  // namespace
}  // namespace rushlight::test
