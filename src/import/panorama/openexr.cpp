#include <Iex.h>
#include <ImfChannelList.h>
#include <ImfContextInit.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfInputFile.h>
#include <ImfRgbaFile.h>
#include <ImfStandardAttributes.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "import/heights.hpp"
#include "import/limits.hpp"
#include "import/panorama/formats.hpp"

namespace rushlight::import {

namespace {

class MemoryStream : public Imf::IStream {
 public:
  explicit MemoryStream(Bytes bytes) : Imf::IStream("the file"), bytes_(bytes) {}

  bool read(char* target, int count) override {
    if (position_ > bytes_.size() || std::cmp_greater(count, bytes_.size() - position_)) {
      throw Iex::InputExc("The file is truncated.");
    }
    std::memcpy(target, bytes_.data() + position_, count);
    position_ += count;
    return position_ < bytes_.size();
  }
  std::uint64_t tellg() override { return position_; }
  void seekg(std::uint64_t position) override { position_ = position; }
  std::int64_t size() override { return std::ssize(bytes_); }

 private:
  Bytes bytes_;
  std::uint64_t position_ = 0;
};

/// The library throws as well, but by default it also prints.
void ignore_error(exr_const_context_t /*context*/, exr_result_t /*code*/, const char* /*message*/) {}

Size size_of(const Imath::Box2i& window) {
  return checked_panorama_size(std::int64_t{1} + window.max.x - window.min.x,
                               std::int64_t{1} + window.max.y - window.min.y);
}

/// The names of red, green and blue: outside any layer, else in the first layer that has them, else luminance.
std::array<std::string, 3> colour_channels(const Imf::ChannelList& channels) {
  std::set<std::string> layers;
  channels.layers(layers);
  layers.insert("");
  for (const std::string& layer : layers) {
    const std::string prefix = layer.empty() ? "" : layer + '.';
    const std::array names{prefix + 'R', prefix + 'G', prefix + 'B'};
    if (std::ranges::all_of(names, [&](const std::string& name) { return channels.findChannel(name); })) return names;
  }
  if (!channels.findChannel("Y")) fail("has neither R, G and B channels nor a Y channel");
  return {"Y", "Y", "Y"};
}

LinearPicture read_channels(Imf::InputFile& input) {
  const Imath::Box2i window = input.header().dataWindow();
  const std::array<std::string, 3> names = colour_channels(input.header().channels());
  const bool grey = names[0] == names[1];
  LinearPicture picture = black_picture(size_of(window));

  Imf::FrameBuffer frame;
  for (std::size_t channel = 0; channel < (grey ? 1 : 3); ++channel) {
    frame.insert(names.at(channel), Imf::Slice::Make(Imf::FLOAT, &picture.rgba[channel], window, 4 * sizeof(float)));
  }
  input.setFrameBuffer(frame);
  input.readPixels(window.min.y, window.max.y);

  for (std::size_t first = 0; grey && first < picture.rgba.size(); first += 4) {
    picture.rgba[first + 1] = picture.rgba[first + 2] = picture.rgba[first];
  }
  return picture;
}

/// Only the library's half-float interface rebuilds colour from luminance and subsampled chroma.
LinearPicture read_luminance_chroma(Bytes file) {
  MemoryStream stream(file);
  Imf::RgbaInputFile input(stream);
  const Imath::Box2i window = input.dataWindow();
  LinearPicture picture = black_picture(size_of(window));

  std::vector<Imf::Rgba> pixels(picture.rgba.size() / 4);
  input.setFrameBuffer(Imf::ComputeBasePointer(pixels.data(), window), 1, picture.size.width);
  input.readPixels(window.min.y, window.max.y);
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    std::ranges::copy(std::array<float, 3>{pixels[i].r, pixels[i].g, pixels[i].b}, &picture.rgba[4 * i]);
  }
  return picture;
}

/// The display window is the picture. The stored pixels may cover less of it, or reach beyond it.
LinearPicture displayed(LinearPicture stored, const Imath::Box2i& data, const Imath::Box2i& display) {
  if (data == display) return stored;
  LinearPicture picture = black_picture(size_of(display));
  const int left = std::max(data.min.x, display.min.x);
  const int right = std::min(data.max.x, display.max.x);
  if (left > right) return picture;

  for (int y = std::max(data.min.y, display.min.y); y <= std::min(data.max.y, display.max.y); ++y) {
    const auto start = [&](LinearPicture& pixels, const Imath::Box2i& window) {
      return &pixels.rgba[std::size_t{4} * ((y - window.min.y) * pixels.size.width + (left - window.min.x))];
    };
    std::copy_n(start(stored, data), 4 * (right - left + 1), start(picture, display));
  }
  return picture;
}

std::string height_channel(const Imf::ChannelList& channels) {
  for (const char* name : {"Y", "R"}) {
    if (channels.findChannel(name)) return name;
  }
  int count = 0;
  for (auto channel = channels.begin(); channel != channels.end(); ++channel) ++count;
  if (count != 1) fail("has several channels, and none of them is Y or R");
  return channels.begin().name();
}

/// Opens the file for `read`, and turns the library's failures into an `Error`.
template <class Read>
auto with_input(Bytes file, const Read& read) {
  try {
    MemoryStream stream(file);
    Imf::ContextInitializer options;
    options.setInputStream(&stream).setErrorHandler(ignore_error).setMaxTileSize(max_image_side, max_image_side);
    Imf::InputFile input(stream.fileName(), options);
    return read(input);
  } catch (const Iex::BaseExc&) {
    // The library's own words mislead: for a broken header, it says that it cannot open the file.
    fail("is a damaged or truncated OpenEXR file");
  }
}

}  // namespace

LinearPicture decode_openexr(Bytes file) {
  return with_input(file, [&](Imf::InputFile& input) {
    const Imf::Header& header = input.header();
    if (Imf::hasEnvmap(header) && Imf::envmap(header) == Imf::ENVMAP_CUBE) {
      fail("is a cube map, and an environment has to be equirectangular");
    }
    LinearPicture stored = read_channels(input);
    // This second reader cannot be kept from printing, so it only gets a file that the first has found sound.
    if (header.channels().findChannel("RY")) stored = read_luminance_chroma(file);
    return displayed(std::move(stored), header.dataWindow(), header.displayWindow());
  });
}

scene::Samples decode_openexr_heights(Bytes file) {
  return with_input(file, [](Imf::InputFile& input) {
    const Imath::Box2i window = input.header().dataWindow();
    scene::Samples samples{.size = checked_height_map_size(std::int64_t{1} + window.max.x - window.min.x,
                                                           std::int64_t{1} + window.max.y - window.min.y)};
    samples.values.resize(std::size_t{samples.size.x} * samples.size.y);
    Imf::FrameBuffer frame;
    frame.insert(height_channel(input.header().channels()),
                 Imf::Slice::Make(Imf::FLOAT, samples.values.data(), window));
    input.setFrameBuffer(frame);
    input.readPixels(window.min.y, window.max.y);
    return samples;
  });
}

}  // namespace rushlight::import
