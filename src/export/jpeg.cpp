#include <turbojpeg.h>

#include <memory>

#include "base/fail.hpp"
#include "export/encode.hpp"

namespace rushlight::encode {

namespace {

constexpr int quality = 95;

}  // namespace

Bytes jpeg(const Picture& picture) {
  const std::unique_ptr<void, decltype(&tj3Destroy)> encoder(tj3Init(TJINIT_COMPRESS), tj3Destroy);
  tj3Set(encoder.get(), TJPARAM_QUALITY, quality);
  tj3Set(encoder.get(), TJPARAM_SUBSAMP, TJSAMP_444);

  unsigned char* data = nullptr;
  std::size_t size = 0;
  const auto [width, height] = picture.size;
  const int status = tj3Compress8(encoder.get(), picture.rgba.data(), width, 0, height, TJPF_RGBX, &data, &size);
  const std::unique_ptr<std::byte, decltype(&tj3Free)> encoded(reinterpret_cast<std::byte*>(data), tj3Free);
  if (status != 0) fail("{}", tj3GetErrorStr(encoder.get()));
  return {encoded.get(), encoded.get() + size};
}

}  // namespace rushlight::encode
