#include "import/pictures.hpp"

#include <png.h>
#include <turbojpeg.h>
#include <webp/encode.h>

#include <map>

namespace rushlight::test {

std::string png_of(const PngRow& row) {
  std::string file;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp writer, png_bytep bytes, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(writer))->append(bytes, bytes + count);
  };
  png_set_write_fn(png, &file, append, nullptr);
  png_set_IHDR(png, info, row.width, 1, row.bit_depth, row.colour_type,
               row.interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE, 0, 0);
  png_set_gAMA(png, info, 1);
  if (!row.palette.empty()) {
    png_set_PLTE(png, info, reinterpret_cast<png_const_colorp>(row.palette.data()),
                 static_cast<int>(row.palette.size() / 3));
    png_set_tRNS(png, info, row.palette_alphas.data(), static_cast<int>(row.palette_alphas.size()), nullptr);
  }
  png_write_info(png, info);
  for (int passes = png_set_interlace_handling(png); passes > 0; --passes) {
    png_write_row(png, row.bytes.data());
  }
  png_write_end(png, info);
  png_destroy_write_struct(&png, &info);
  return file;
}

std::string jpeg_of(const std::vector<std::uint8_t>& colour) {
  constexpr int side = 64;
  const std::map<std::size_t, int> formats = {{1, TJPF_GRAY}, {3, TJPF_RGB}, {4, TJPF_CMYK}};
  std::vector<std::uint8_t> pixels;
  for (int pixel = 0; pixel < side * side; ++pixel) {
    pixels.insert(pixels.end(), colour.begin(), colour.end());
  }
  tjhandle encoder = tj3Init(TJINIT_COMPRESS);
  tj3Set(encoder, TJPARAM_QUALITY, 100);
  tj3Set(encoder, TJPARAM_SUBSAMP, colour.size() == 1 ? TJSAMP_GRAY : TJSAMP_444);
  unsigned char* bytes = nullptr;
  std::size_t size = 0;
  tj3Compress8(encoder, pixels.data(), side, 0, side, formats.at(colour.size()), &bytes, &size);
  std::string file(bytes, bytes + size);
  tj3Free(bytes);
  tj3Destroy(encoder);
  return file;
}

std::string webp_of(const std::vector<std::uint8_t>& rgba) {
  const int row_bytes = static_cast<int>(rgba.size());
  std::uint8_t* bytes = nullptr;
  const std::size_t size = WebPEncodeLosslessRGBA(rgba.data(), row_bytes / 4, 1, row_bytes, &bytes);
  std::string file(bytes, bytes + size);
  WebPFree(bytes);
  return file;
}

}  // namespace rushlight::test
