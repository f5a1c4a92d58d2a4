// libpng's simplified interface always applies gamma, which would bend normal and roughness maps.

#include <png.h>

#include "import/image/codecs.hpp"

namespace rushlight::import {

namespace {

class PngReader {
 public:
  explicit PngReader(Bytes encoded) : rest_(encoded) {}
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  void read(scene::Image& image) {
    if (!info_) throw std::bad_alloc();
    // libpng reports an error by jumping back here, so nothing that `read_rows` calls may need a destructor.
    if (setjmp(png_jmpbuf(png_)) != 0) fail("is a damaged PNG: {}", cause_);
    read_rows(image);
  }

 private:
  void read_rows(scene::Image& image) {
    png_set_read_fn(png_, this, take_bytes);
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);  // Skips profiles and text, but not tRNS.
    png_read_info(png_, info_);
    png_set_expand(png_);
    png_set_scale_16(png_);
    png_set_gray_to_rgb(png_);
    png_set_add_alpha(png_, 0xFFFF, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);

    const std::size_t row_bytes = std::size_t{4} * image.size.x;
    if (png_get_rowbytes(png_, info_) != row_bytes) png_error(png_, "its rows have the wrong length");
    for (int pass = 0; pass < passes; ++pass) {
      for (uint row = 0; row < image.size.y; ++row) {
        png_read_row(png_, &image.rgba[row * row_bytes], nullptr);
      }
    }
  }

  static void take_bytes(png_structp png, png_bytep target, std::size_t count) {
    Bytes& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
    if (count > rest.size()) png_error(png, "it is truncated");
    std::memcpy(target, rest.data(), count);
    rest = rest.subspan(count);
  }

  static void on_error(png_structp png, png_const_charp cause) {
    static_cast<PngReader*>(png_get_error_ptr(png))->cause_ = cause;
    png_longjmp(png, 1);
  }

  static void ignore_warning(png_structp /*png*/, png_const_charp /*warning*/) {}

  Bytes rest_;
  std::string cause_;
  png_structp png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, ignore_warning);
  png_infop info_ = png_create_info_struct(png_);
};

}  // namespace

uvec2 png_size(Bytes encoded) {
  if (encoded.size() < 24 || as_text(encoded.subspan(12, 4)) != "IHDR") fail("is a damaged PNG: it has no header");
  return {std::byteswap(load<uint>(&encoded[16])), std::byteswap(load<uint>(&encoded[20]))};
}

void decode_png(Bytes encoded, scene::Image& image) {
  PngReader(encoded).read(image);
}

}  // namespace rushlight::import
