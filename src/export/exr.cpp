#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfOutputFile.h>
#include <ImfStdIO.h>

#include <array>
#include <span>
#include <string>

#include "export/encode.hpp"

namespace rushlight::encode {

Bytes exr(const LinearPicture& picture) {
  constexpr std::array channel_names = {"R", "G", "B", "A"};
  Imf::Header header(picture.size.width, picture.size.height);
  header.compression() = Imf::ZIP_COMPRESSION;
  Imf::FrameBuffer pixels;
  for (std::size_t channel = 0; channel < channel_names.size(); ++channel) {
    header.channels().insert(channel_names[channel], Imf::Channel(Imf::FLOAT));
    pixels.insert(channel_names[channel], Imf::Slice::Make(Imf::FLOAT, &picture.rgba[channel], header.dataWindow(),
                                                           channel_names.size() * sizeof(float)));
  }

  Imf::StdOSStream stream;
  {
    // The table of row offsets is written when the file closes.
    Imf::OutputFile file(stream, header);
    file.setFrameBuffer(pixels);
    file.writePixels(picture.size.height);
  }
  const std::string written = stream.str();
  return {std::from_range, std::as_bytes(std::span(written))};
}

}  // namespace rushlight::encode
